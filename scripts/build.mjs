/** Builds everything into dist: word lists, decks, library, web app, single file and terminal program. */
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { build } from "vite";

rmSync("dist", { recursive: true, force: true });
await import("./build-words.mjs");
await import("./build-licences.mjs");
execFileSync(process.execPath, ["--import", "tsx", "scripts/build-decks.ts"], { stdio: "inherit" });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "src/node"], {
  stdio: "inherit",
});
await import("./build-data-modules.mjs");
await build({ configFile: "vite.web.config.ts" });
await build({ configFile: "vite.web.config.ts", mode: "single" });
await build({ configFile: "vite.terminal.config.ts" });
chmodSync("dist/terminal/fibber.cjs", 0o755);
