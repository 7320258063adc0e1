/** Bundles the terminal program. A few files load several times faster than hundreds. */
import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "src/terminal/fibber.ts",
    outDir: "dist/terminal",
    target: "node20",
    rolldownOptions: { output: { chunkFileNames: "[name]-[hash].js" } },
  },
});
