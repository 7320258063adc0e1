/** Bundles the terminal program. A few files load several times faster than hundreds. */
import { chmodSync } from "node:fs";
import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  ssr: { noExternal: true },
  // Outside a browser, the first of these brings tables for East Asian encodings that are never used.
  resolve: { alias: { "@exodus/bytes/encoding-browser.js": "@exodus/bytes/encoding-lite.js" } },
  plugins: [
    {
      // The bundler would load what `require` names at start-up, so wrap-ansi gets its own file.
      name: "load-wrap-ansi-late",
      enforce: "pre",
      resolveId: (id) => (id === "wrap-ansi" ? { id: "./wrap-ansi.cjs", external: true } : null),
    },
    { name: "executable", writeBundle: () => chmodSync("dist/terminal/fibber.cjs", 0o755) },
  ],
  build: {
    ssr: true,
    outDir: "dist/terminal",
    target: "node20",
    minify: true,
    // Node starts CommonJS without its module loader, and so sooner.
    rolldownOptions: {
      input: {
        fibber: "src/app/terminal/fibber.ts",
        "wrap-ansi": "node_modules/wrap-ansi/index.js",
      },
      output: {
        format: "cjs",
        exports: "named",
        entryFileNames: "[name].cjs",
        chunkFileNames: "[name]-[hash].cjs",
      },
    },
  },
});
