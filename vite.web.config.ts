/** Builds the web app; in the mode `single`, as one HTML file that works from disk. */
import { readFileSync, renameSync, rmSync } from "node:fs";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";

/** The same versions as docs/web.md. Newer syntax is rewritten for them, but no method is added. */
const OLDEST_BROWSERS = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];

/** A game waits for each file that it needs, so its screens and their parts travel as one. */
const CHUNKS: Rolldown.OutputOptions = {
  codeSplitting: {
    groups: [
      { name: "home", tags: ["$initial"], priority: 1 },
      {
        name: "games",
        test: /src[\\/](core|hangman|twenty)[\\/]web[\\/](?!decks|how|figure|link-box)/,
      },
    ],
  },
};

/** Rules and modes do nothing on being loaded, so what is not used can be left out. */
const PURE = {
  moduleSideEffects: [{ test: /src[\\/](?!\w+[\\/]web[\\/]).*\.ts$/, sideEffects: false }],
};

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
      globPatterns: ["**/*.{html,js,css,woff2,svg,txt,json}"],
      maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
      // Other sites add a query to the links that they pass on. The app reads none.
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });

/** A messenger's preview of a link. Its picture needs the app's full address, from FIBBER_SITE. */
export const previewPicture = (): Plugin => ({
  name: "preview-picture",
  transformIndexHtml() {
    const site = process.env.FIBBER_SITE;
    if (!site) return [];
    const properties = {
      "og:image": new URL("preview.png", site.replace(/\/*$/, "/")).href,
      "og:image:width": "1200",
      "og:image:height": "630",
      "og:image:alt": "A fox with a monocle, over a word with two letters missing",
    };
    return Object.entries(properties).map(([property, content]) => ({
      tag: "meta",
      attrs: { property, content },
      injectTo: "head",
    }));
  },
});

/** Drops the links to files that do not travel with the page, and sets it beside the web app. */
const standAlone = (): Plugin => ({
  name: "stand-alone",
  transformIndexHtml(html) {
    const icon = `data:image/svg+xml;base64,${readFileSync("src/app/web/public/icon.svg", "base64")}`;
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
  root: "src/app/web",
  base: "./",
  logLevel: "warn",
  publicDir: mode === "single" ? false : "public",
  // From a file on disk, only a worker that is part of the page can start.
  resolve: {
    alias: mode === "single" ? [{ find: /\?worker$/, replacement: "?worker&inline" }] : [],
  },
  worker: { rolldownOptions: { treeshake: PURE } },
  plugins: mode === "single" ? [viteSingleFile(), standAlone()] : [installable(), previewPicture()],
  build: {
    outDir: mode === "single" ? "../../../dist/single" : "../../../dist/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 2000,
    target: OLDEST_BROWSERS,
    cssCodeSplit: false,
    rolldownOptions: { treeshake: PURE, output: mode === "single" ? {} : CHUNKS },
  },
}));
