/** Finds real browsers. The browser tests fail without them; they never skip. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** How long a page may take over one step. Only a test that fails waits this long. */
export const PATIENCE_MS = 60_000;

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function onPath(names: readonly string[]): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).filter(existsSync);
}

/** The path of a program that has one of these names. `packages` are Debian's for it. */
export function programPath(names: readonly string[], packages: string): string {
  const [path] = onPath(names);
  if (path) return path;
  throw new Error(`This needs ${names[0]} on the PATH. On Debian: apt-get install ${packages}`);
}

function findBrowser(): string | undefined {
  return [
    process.env.CHROME_PATH,
    // It has no window to draw for each profile, which halves the work.
    ...onPath(["chromium-headless-shell"]),
    ...onPath(NAMES),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** Chromium's path. If there is none, Playwright's own build is installed. */
export function browserPath(): string {
  if (!findBrowser()) {
    const install = ["node_modules/playwright-core/cli.js", "install", "--no-shell", "chromium"];
    spawnSync(process.execPath, install, { stdio: "inherit", timeout: 100_000 });
  }
  const path = findBrowser();
  if (path) return path;
  throw new Error(
    "The browser tests need Chrome or Chromium. Install one (on Debian: apt-get install chromium), or set CHROME_PATH.",
  );
}

/** Starts Chromium, headless. */
export function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: browserPath(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
