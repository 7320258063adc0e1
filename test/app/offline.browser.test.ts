/** What each browser keeps: the app and a deck for playing offline, and what a player makes. */
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { enter, go, press, see } from "../support/browsers/steps.ts";
import { BROWSERS, DISPLAYS } from "../support/browsers/tab.ts";
import { staticHost } from "../support/static-host.ts";

let host: Awaited<ReturnType<typeof staticHost>>;
beforeAll(async () => {
  host = await staticHost();
});
afterAll(() => host.close());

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
    await expect.poll(() => tab.evaluate(KEPT_DECKS)).toEqual(["people"]);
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
