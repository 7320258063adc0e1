/** What each browser keeps: the whole app for playing offline, and what a player makes. */
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { enter, go, press, see } from "../support/browsers/steps.ts";
import { BROWSERS, DISPLAYS } from "../support/browsers/tab.ts";
import { staticHost } from "../support/static-host.ts";

let host: Awaited<ReturnType<typeof staticHost>>;
beforeAll(async () => {
  host = await staticHost();
});
afterAll(() => host.close());

test.each(Object.keys(BROWSERS))(
  "%s plays offline with decks that were never chosen, at an address with a query",
  async (browser) => {
    const [tab, ownHost] = [await BROWSERS[browser](DISPLAYS.phone), await staticHost()];
    onTestFinished(async () => {
      ownHost.close();
      await tab.close();
    });
    await tab.load(ownHost.url);
    await expect.poll(() => tab.evaluate("navigator.serviceWorker.controller !== null")).toBe(true);
    ownHost.close();
    await tab.load(`${ownHost.url}?authuser=0`);
    for (const step of [
      see("Someone may be lying"),
      go("hangman"),
      press("z"),
      go("twenty/smart/things"),
      press("no"),
      see("Question 2"),
      go("twenty/smart/people"),
      see("Deck: people"),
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
