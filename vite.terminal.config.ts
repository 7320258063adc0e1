/** Bundles the terminal program. A few files load several times faster than hundreds. */
import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  ssr: { noExternal: true },
  // Outside a browser, the first of these brings tables for East Asian encodings that are never used.
  resolve: { alias: { "@exodus/bytes/encoding-browser.js": "@exodus/bytes/encoding-lite.js" } },
  build: {
    ssr: "src/terminal/fibber.ts",
    outDir: "dist/terminal",
    target: "node20",
    minify: true,
    // Node starts CommonJS without its module loader, and so sooner.
    rolldownOptions: {
      output: { format: "cjs", entryFileNames: "[name].cjs", chunkFileNames: "[name]-[hash].cjs" },
    },
  },
});
