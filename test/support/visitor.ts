/** Gives a browser test file a browser, a static host, and visitors with profiles of their own. */
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launch, PATIENCE_MS } from "./browser.ts";
import { staticHost } from "./static-host.ts";

/** Call it once at the top of a file. */
export function useBrowser() {
  const web = { url: "", browser: undefined, visitor };
  let host: Awaited<ReturnType<typeof staticHost>>;
  beforeAll(async () => {
    web.browser = await launch();
    host = await staticHost();
    web.url = host.url;
  });
  afterAll(async () => {
    await web.browser?.close();
    host?.close();
  });

  /** A new profile's first tab. The test fails on any page error, or any request to another origin. */
  async function visitor(address, options = {}) {
    const context = await web.browser.newContext({
      serviceWorkers: "block",
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = faultsIn(context);
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    if (address !== undefined) await page.goto(`${web.url}#/${address}`);
    return page;
  }
  return web;
}

/** A list that gathers a profile's page errors, and its requests to other origins. */
export function faultsIn(context) {
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on(
    "request",
    (request) =>
      /^(http:\/\/127\.0\.0\.1:|blob:|data:|file:)/.test(request.url()) ||
      faults.push(request.url()),
  );
  return faults;
}

/** Chooses a file for a file button. */
export function upload(page, label, name, content) {
  return page
    .getByLabel(label)
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

/** Presses a button, and gives the bytes of the file that it downloads. */
export async function downloadBy(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name, exact: true }).click(),
  ]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}
