/** Each browser takes the tour once. At every screen the window changes size, and is looked at. */
import axe from "axe-core";
import { beforeAll, describe, expect, test } from "vitest";
import { compare, measure, touchFaults } from "../support/browsers/layout.ts";
import { tour } from "../support/browsers/screens.ts";
import { BROWSERS, DISPLAYS, tabOf } from "../support/browsers/tab.ts";
import { faultsIn, useBrowser } from "../support/visitor.ts";

const web = useBrowser();

const AUDITS = [
  { width: 1440, height: 800, colorScheme: "light" },
  { width: 320, height: 800, colorScheme: "dark" },
];

/** Runs in the page. */
async function axeFaults() {
  const { violations } = await window.axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`));
}

/** Plays on one display, and measures every screen on all of them. */
async function survey(tab, playedOn, alsoLook = async (_screen) => {}) {
  const layouts = { phone: new Map(), desktop: new Map() };
  await tour(tab, web.url, async (screen) => {
    for (const [name, display] of Object.entries(DISPLAYS)) {
      await tab.resize(display);
      expect(await tab.evaluate("innerWidth")).toBe(display.width);
      layouts[name].set(screen, await measure(tab));
    }
    await alsoLook(screen);
    await tab.resize(playedOn);
  });
  return { layouts };
}

async function surveyIn(browser, display) {
  const tab = await BROWSERS[browser](display);
  return survey(tab, display).finally(tab.close);
}

async function surveyAndAuditInChromium() {
  const { width, height } = AUDITS.at(-1);
  const context = await web.browser.newContext({
    viewport: { width, height },
    reducedMotion: "reduce",
  });
  const strays = faultsIn(context);
  const page = await context.newPage();
  const tab = tabOf(page);
  await page.addInitScript(axe.source);
  const audits = AUDITS.map(() => []);
  const { layouts } = await survey(tab, { width, height }, async (screen) => {
    for (const [i, { colorScheme, ...size }] of AUDITS.entries()) {
      await page.emulateMedia({ colorScheme });
      await tab.resize(size);
      const found = await page.evaluate(axeFaults);
      audits[i].push(...[...found, ...(await touchFaults(tab))].map((f) => `${screen}: ${f}`));
    }
  }).finally(() => context.close());
  return { layouts, audits, strays };
}

/** Each browser's findings, as a promise, so that a tour that breaks fails only its own tests. */
const tours = {};
beforeAll(async () => {
  tours.chromium = surveyAndAuditInChromium();
  tours.firefox = surveyIn("firefox", DISPLAYS.desktop);
  tours.webkit = surveyIn("webkit", DISPLAYS.phone);
  await Promise.allSettled(Object.values(tours));
}, 900_000);

test("no screen throws an error, or asks another origin for anything", async () => {
  expect((await tours.chromium).strays).toEqual([]);
});

test.each(AUDITS)(
  "at $width px in the $colorScheme, axe finds nothing, targets and fields are large, and nothing overflows",
  async (audit) => {
    expect((await tours.chromium).audits[AUDITS.indexOf(audit)]).toEqual([]);
  },
);

describe.each(Object.keys(DISPLAYS))("on a %s", (display) => {
  test.each(["firefox", "webkit"])("%s lays out every screen as Chromium does", async (browser) => {
    const models = (await tours.chromium).layouts[display];
    const layouts = (await tours[browser]).layouts[display];
    const results = [...models].map(([screen, model]) => ({
      screen,
      ...compare(model, layouts.get(screen)),
    }));
    expect(results.flatMap(({ screen, faults }) => faults.map((f) => `${screen}: ${f}`))).toEqual(
      [],
    );
    // A race's sleeps are not seeded, so its words differ. Other screens must not slip through so.
    const unseen = results.filter(
      ({ screen, compared }) => compared < 0.5 && !/^race/.test(screen),
    );
    expect(unseen).toEqual([]);
  });
});
