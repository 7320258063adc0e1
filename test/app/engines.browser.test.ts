/** Firefox and WebKit play every game, and lay out every screen as Chromium does. */
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { compare, measure } from "../support/browsers/layout.ts";
import { tour } from "../support/browsers/screens.ts";
import { enter, go, press, see } from "../support/browsers/steps.ts";
import { BROWSERS, DISPLAYS } from "../support/browsers/tab.ts";
import { staticHost } from "../support/static-host.ts";

let host: Awaited<ReturnType<typeof staticHost>>;
beforeAll(async () => {
  host = await staticHost();
});
afterAll(() => host.close());

async function layoutsIn(browser, display) {
  const tab = await BROWSERS[browser](display);
  const layouts = new Map();
  try {
    await tour(tab, host.url, async (screen) => layouts.set(screen, await measure(tab)));
  } finally {
    await tab.close();
  }
  return layouts;
}

describe.each(Object.keys(DISPLAYS))("on a %s", (display) => {
  let models: Map<string, object>;
  beforeAll(async () => {
    models = await layoutsIn("chromium", DISPLAYS[display]);
  });

  test.each(["firefox", "webkit"])("%s lays out every screen as Chromium does", async (browser) => {
    const layouts = await layoutsIn(browser, DISPLAYS[display]);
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

const KEPT_DECKS = `caches.keys()
  .then((names) => Promise.all(names.map((name) => caches.open(name).then((cache) => cache.keys()))))
  .then((kept) => kept.flat().flatMap(({ url }) => url.match(/things|people/) ?? []))`;

test.each(Object.keys(BROWSERS))(
  "%s plays offline with the deck that was chosen, at an address with a query",
  async (browser) => {
    const [tab, ownHost] = [await BROWSERS[browser](DISPLAYS.phone), await staticHost()];
    onTestFinished(async () => {
      ownHost.close();
      await tab.close();
    });
    // This deck is fetched before the service worker is ready, and must be kept all the same.
    await tab.load(`${ownHost.url}#/twenty/smart/people`);
    await expect.poll(() => tab.evaluate(KEPT_DECKS), { timeout: 60_000 }).toEqual(["people"]);
    ownHost.close();
    await tab.load(`${ownHost.url}?authuser=0`);
    for (const step of [
      see("Someone may be lying"),
      go("hangman"),
      press("z"),
      go("twenty/smart/people"),
      press("no"),
    ])
      await step({ tab, copied: new Map() });
    expect(await tab.evaluate("document.body.innerText")).toContain("Question 2");
  },
);

test("WebKit says once, when a player first makes something, that it may clear its storage", async () => {
  const tab = await BROWSERS.webkit(DISPLAYS.phone);
  onTestFinished(() => tab.close());
  const take = async (...steps) => {
    for (const step of steps) await step({ tab, copied: new Map() });
  };
  await tab.load(host.url);
  await take(go("decks"), press("Edit a copy of zoo"), see("after seven days"));
  await tab.load(`${host.url}?again`);
  await take(go("decks"), enter("Name of a new deck", "Fruit"), see("0 items"));
  expect(await tab.evaluate("document.body.innerText")).not.toContain("after seven days");
});
