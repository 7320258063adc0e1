/** WebKitGTK on a virtual screen, driven over WebDriver. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { programPath } from "../browser.ts";
import type { Display, Tab } from "./tab.ts";

/** Room for the browser's own bars around the page. */
const MARGIN = 200;
const WIDEST = 1920;
const TALLEST = 4000;

/** Starts WebKit. Its window cannot be as narrow as a phone, so the page is shown in a frame. */
export async function openWebKit({ width, height, dark }: Display): Promise<Tab> {
  const { send, stop } = await startSession(dark);
  const run = (script: string) => send("execute/sync", { script, args: [] });
  const bars = await run("return outerHeight - innerHeight");
  const fitWindow = async (height: number) => {
    await send("frame", { id: null });
    // In a window that is taller than the frame, a screenshot loses the frame's top.
    await send("window/rect", { width: width + MARGIN, height: height + bars });
    await run(`document.querySelector("iframe").height = ${height}`);
  };
  return {
    async load(url) {
      // The frame's parent has the app's origin, or the app would get a third party's storage.
      if ((await send("url")) === "about:blank") await send("url", { url: new URL("/", url).href });
      await send("frame", { id: null });
      await run(`
        const frame = Object.assign(document.createElement("iframe"), ${JSON.stringify({ src: url, width, height })});
        frame.style.cssText = "position: fixed; inset: 0; border: 0";
        document.body.replaceChildren(frame);
        return new Promise((loaded) => { frame.onload = () => loaded(); });`);
      await fitWindow(height);
      await send("frame", { id: 0 });
    },
    evaluate: (expression) => run(`return ${expression}`),
    // The frame may overflow the window: that changes no layout, and leaves less to paint.
    resize(display) {
      ({ width, height } = display);
      // WebKit keeps the old heights of rows that are aligned by baseline, unless it starts afresh.
      return run(`
        document.body.style.display = "none";
        Object.assign(frameElement, ${JSON.stringify({ width, height })}).offsetWidth;
        document.body.offsetWidth;
        document.body.style.display = "";`);
    },
    async screenshot() {
      await fitWindow(Math.min(TALLEST, await run("return document.documentElement.scrollHeight")));
      // A screenshot shows the last frame that was painted, which can be several frames old.
      for (let frames = 0; frames < 5; frames++)
        await run("return new Promise((painted) => requestAnimationFrame(painted))");
      const frame = await send("element", { using: "css selector", value: "iframe" });
      const png = await send(`element/${Object.values(frame)[0]}/screenshot`);
      await fitWindow(height);
      await send("frame", { id: 0 });
      return Buffer.from(png, "base64");
    },
    close: stop,
  };
}

async function startSession(dark?: boolean) {
  const xvfb = programPath(["xvfb-run"], "xvfb xauth");
  const webDriver = programPath(["WebKitWebDriver"], "webkit2gtk-driver");
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "fibber-webkit-"));
  mkdirSync(join(home, "gtk-3.0"));
  writeFileSync(join(home, "gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
  const screen = `-screen 0 ${WIDEST + MARGIN}x${TALLEST + MARGIN}x24`;
  const driver = spawn(
    xvfb,
    ["-a", "-s", screen, webDriver, "--host=127.0.0.1", `--port=${port}`],
    {
      // A process group of its own, so that the screen and the browser end with it.
      detached: true,
      stdio: "ignore",
      env: {
        ...process.env,
        HOME: home,
        XDG_CONFIG_HOME: home,
        // A desktop bus would start services that outlive the browser.
        DBUS_SESSION_BUS_ADDRESS: "disabled:",
        TMPDIR: home,
        GTK_THEME: dark ? "Adwaita:dark" : "Adwaita",
      },
    },
  );
  const kill = () => driver.exitCode ?? driver.signalCode ?? process.kill(-Number(driver.pid));
  // Ctrl-C does not reach another group.
  const interrupt = () => process.exit(130);
  process.once("exit", kill).once("SIGINT", interrupt).once("SIGTERM", interrupt);
  const exited = once(driver, "exit");
  const end = async () => {
    process.off("exit", kill).off("SIGINT", interrupt).off("SIGTERM", interrupt);
    kill();
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  const request = async (path: string, body?: object, method = body ? "POST" : "GET") => {
    const address = `http://127.0.0.1:${port}/${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    for (let tries = 0; tries < 600 && !(await request("status").catch(() => false)); tries++)
      await sleep(100);
    const { sessionId } = await request("session", { capabilities: {} });
    return {
      send: (path: string, body?: object) => request(`session/${sessionId}/${path}`, body),
      stop: () => request(`session/${sessionId}`, undefined, "DELETE").finally(end),
    };
  } catch (error) {
    await end();
    throw error;
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
