/**
 * Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work
 * on a fresh clone. It uses only Node, as it runs before anything is installed.
 */
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";

process.chdir(join(import.meta.dirname, ".."));

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function npm(command) {
  // An outer `npm install --global` or `--omit=dev` hands its settings down, and must not reach these.
  const inherited =
    /^npm_config_(global|location|prefix|omit|production|dry_run|json|install_links)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !inherited.test(name)),
  );
  // Standard output is left alone: `npm pack` and piped games print their results there.
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: ["ignore", 2, 2], env });
  if (status !== 0) process.exit(status ?? 1);
}

const tools = ["node_modules/.package-lock.json", "node_modules/vite/package.json"].map(changed);
const isInstalling = process.env.npm_lifecycle_event === "prepare";
if (tools[1] === 0 || (!isInstalling && tools[0] < changed("package-lock.json"))) {
  // Without --no-save, each version of npm rewrites package-lock.json in its own way.
  npm("install --no-save --include=dev --ignore-scripts --no-audit --no-fund");
}

await import("./build.mjs");
