/** One small interface over a tab of Chromium, Firefox or WebKit. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { launch, programPath } from "../browser.ts";
import { openWebKit } from "./webkit.ts";

/** The size of the page in CSS pixels, and the system's colours. */
export interface Display {
  readonly width: number;
  readonly height: number;
  readonly dark?: boolean;
}

/** A tab with a new profile. It asks for reduced motion, as animations keep a processor busy. */
export interface Tab {
  load(url: string): Promise<unknown>;
  /** The value of a JavaScript expression in the page. A promise is awaited. */
  evaluate(expression: string): Promise<unknown>;
  /** Gives the page another size, and waits until it has it. The colours stay. */
  resize(display: Display): Promise<unknown>;
  /** The whole page as a PNG. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

/** How to start each browser. */
export const BROWSERS: Readonly<Record<string, (display: Display) => Promise<Tab>>> = {
  chromium: openChromium,
  firefox: openFirefox,
  webkit: openWebKit,
};

/** The displays on which layouts are compared. */
export const DISPLAYS = {
  phone: { width: 390, height: 780 },
  desktop: { width: 1280, height: 800 },
} as const;

/** Runs a function in the page. It can use nothing but its arguments, which travel as JSON. */
export function inPage<Args extends unknown[], Value>(
  tab: Tab,
  script: (...args: Args) => Value,
  ...args: Args
): Promise<Awaited<Value>> {
  // tsx wraps every named function in a call of `__name`, which the page lacks.
  const expression = `((__name) => (${script})(...${JSON.stringify(args)}))((named) => named)`;
  return tab.evaluate(expression) as Promise<Awaited<Value>>;
}

/** A page that Playwright has opened, as a tab. */
export function tabOf(page: Page): Tab {
  return {
    load: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    resize: ({ width, height }) => page.setViewportSize({ width, height }),
    screenshot: () => page.screenshot({ fullPage: true }),
    close: () => page.close(),
  };
}

async function openChromium({ width, height, dark }: Display): Promise<Tab> {
  const browser = await launch();
  const colorScheme = dark ? "dark" : "light";
  const page = await browser.newPage({
    viewport: { width, height },
    colorScheme,
    reducedMotion: "reduce",
  });
  return { ...tabOf(page), close: () => browser.close() };
}

async function openFirefox({ width, height, dark }: Display): Promise<Tab> {
  const executablePath = programPath(["firefox-esr", "firefox"], "firefox-esr");
  const { default: puppeteer } = await import("puppeteer-core");
  const home = mkdtempSync(join(tmpdir(), "fibber-firefox-"));
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    env: { ...process.env, HOME: home, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    defaultViewport: { width, height },
    extraPrefsFirefox: {
      "layout.css.prefers-color-scheme.content-override": dark ? 0 : 1,
      "ui.prefersReducedMotion": 1,
      // As in the other two: there is a mouse, which can hover.
      "ui.primaryPointerCapabilities": 6,
      "ui.allPointerCapabilities": 6,
      // As on a phone, and in the other two: a scroll bar takes no room.
      "ui.useOverlayScrollbars": 1,
      // Firefox calls home as it starts. With these it looks up no name, and the app needs none.
      "network.dns.disabled": true,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.push.connection.enabled": false,
      "services.settings.server": "data:,",
    },
  });
  const page = await browser.newPage();
  return {
    load: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    resize: ({ width, height }) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot({ fullPage: true }),
    async close() {
      await browser.close();
      rmSync(home, { recursive: true, force: true });
    },
  };
}
