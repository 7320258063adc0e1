/** Builds the web app; in the mode `single`, as one HTML file that works from disk. */
import { readFileSync, renameSync, rmSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";

const installable = () =>
  VitePWA({
    injectRegister: false,
    manifest: {
      name: "Fibber",
      short_name: "Fibber",
      description: "Three small games about hidden information.",
      display: "standalone",
      theme_color: "#f7f0e1",
      background_color: "#f7f0e1",
      icons: [192, 512].map((size) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
      })),
    },
    workbox: {
      globPatterns: ["**/*.{html,js,css,woff2,svg,txt}"],
      navigateFallback: null,
      skipWaiting: true,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });

/** Drops the links to files that do not travel with the page, and sets it beside the web app. */
const standAlone = (): Plugin => ({
  name: "stand-alone",
  transformIndexHtml(html) {
    const icon = `data:image/svg+xml;base64,${readFileSync("src/web/public/icon.svg", "base64")}`;
    return html
      .replace(/<link rel="apple-touch-icon"[^>]*>/, "")
      .replace(/"[./]*icon\.svg"/, `"${icon}"`);
  },
  closeBundle() {
    renameSync("dist/single/index.html", "dist/web/fibber.html");
    rmSync("dist/single", { recursive: true });
  },
});

export default defineConfig(({ mode }) => ({
  root: "src/web",
  base: "./",
  logLevel: "warn",
  publicDir: mode === "single" ? false : "public",
  plugins: mode === "single" ? [viteSingleFile(), standAlone()] : [installable()],
  build: {
    outDir: mode === "single" ? "../../dist/single" : "../../dist/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 2000,
  },
}));
