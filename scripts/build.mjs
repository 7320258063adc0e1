/** Builds everything into dist: word lists, decks, library, web app, single file and terminal program. */
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { build } from "vite";

rmSync("dist", { recursive: true, force: true });
await import("./build-words.mjs");
await import("./build-licences.mjs");
for (const script of ["scripts/build-decks.ts", "scripts/build-misses.ts"])
  execFileSync(process.execPath, ["--import", "tsx", script], { stdio: "inherit" });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig/library.json"], {
  stdio: "inherit",
});
await import("./build-data-modules.mjs");
await build({ configFile: "vite.web.config.ts" });
await build({ configFile: "vite.web.config.ts", mode: "single" });
await build({ configFile: "vite.terminal.config.ts" });
chmodSync("dist/terminal/fibber.cjs", 0o755);
