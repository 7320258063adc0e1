import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { readDeck } from "../../src/app/library/twenty.ts";
import { player } from "../support/fibber.ts";
import { staticHost } from "../support/static-host.ts";
import { answerQuestions, enter, press, see, typeLetters } from "../support/tour.ts";
import { downloadBy, upload, useBrowser } from "../support/visitor.ts";

const web = useBrowser();
const LOSING = "zqxjvkwfbyhupgmcdlnrtsoiae";
const roundsOn = async (page) => {
  await page.goto(`${web.url}#/stats`);
  return page.locator("dd").first().innerText();
};

test("each game survives a reload, and back and forward", async () => {
  const page = await web.visitor("hangman");
  await typeLetters(page, "ez");
  const word = await page.locator(".word").getAttribute("aria-label");
  await page.goto(`${web.url}#/twenty`);
  await press(page, "An animal");
  await answerQuestions(page, () => "probably", 2);
  const question = await page.locator(".line").innerText();
  await page.goto(`${web.url}#/race`);
  await press(page, "Start the race");
  await see(page, "sleeps for");
  await press(page, "Pause");
  await enter(page, "Or type a word", "kept");
  await see(page, "kept");
  await page.reload();
  expect(await page.locator(".slot").innerText()).toMatch(/Paused\s+kept/);
  await page.goBack();
  expect(await page.locator(".line").innerText()).toBe(question);
  await page.goBack();
  expect(await page.locator(".word").getAttribute("aria-label")).toBe(word);
  await page.goForward();
  await see(page, question);
});

test("two tabs each keep their round, and both rounds count once", async () => {
  const first = await web.visitor("hangman");
  await typeLetters(first, "z");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await typeLetters(second, "q");
  await first.reload();
  await first.getByRole("button", { name: "q", exact: true }).waitFor();
  await typeLetters(first, LOSING.slice(1));
  await typeLetters(second, LOSING.slice(2));
  await second.reload();
  await see(second, "Play again");
  expect(await roundsOn(first)).toBe("2");
});

test.each([
  [
    "blocked",
    () => {
      for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Denied", "SecurityError");
          },
        });
      }
    },
  ],
  [
    "full",
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
      IDBObjectStore.prototype.put = function () {
        this.transaction.abort();
      };
    },
  ],
])("%s storage gives a notice, and play goes on", async (_name, sabotage) => {
  const page = await web.visitor();
  await page.addInitScript(sabotage);
  await page.goto(`${web.url}#/hangman`);
  await see(page, "blocked or full");
  await typeLetters(page, LOSING);
  expect(await roundsOn(page)).toBe("1");
});

test("what a released version stored still opens", async () => {
  const { local, shelves } = JSON.parse(readFileSync("test/released/browser-v1.json", "utf8"));
  const page = await web.visitor("");
  await page.evaluate(
    async ([local, shelves]) => {
      for (const [key, value] of Object.entries(local))
        localStorage.setItem(key, JSON.stringify(value));
      for (const [name, records] of Object.entries(shelves)) {
        const request = indexedDB.open(name);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore("records");
          for (const [key, value] of Object.entries(records))
            store.put(value.bytes ? { ...value, bytes: Uint8Array.from(value.bytes) } : value, key);
        };
        await new Promise((done) => {
          request.onsuccess = done;
        });
      }
    },
    [local, shelves],
  );
  const texts = {
    hangman: "2 candidates",
    "hangman/bluff": "Your call",
    "twenty/smart/file:pets": "Is it cat?",
    "twenty/ask/file:pets": "Is it dog?",
    race: "1 of 4 words",
    stats: "Merkle Race",
  };
  for (const [address, text] of Object.entries(texts)) {
    await page.goto(`${web.url}#/${address}`);
    await see(page, text);
  }
  expect(await page.locator(".notices").innerText()).toBe("");
});

test("history moves from the terminal to the browser and back", async () => {
  const released = readFileSync("test/released/history-v1.jsonl");
  const page = await web.visitor("hangman");
  await typeLetters(page, LOSING);
  await page.goto(`${web.url}#/stats`);
  await upload(page, "Import history", "pets.csv", "cat,dog");
  await see(page, "pets.csv: this is not a Fibber history export");
  await upload(page, "Import history", "h.jsonl", released);
  await see(page, "Imported 9 new entries");
  const me = player();
  me.run(`history import ${me.file("web.jsonl", await downloadBy(page, "Export history"))}`);
  expect(me.json("stats")).toMatchObject({
    stderr: "",
    all: [{ games: [{ rounds: 4 }, { rounds: 2 }, { rounds: 1 }] }],
  });
});

test("the editor imports and exports every format, and shows twins as they arise", async () => {
  const page = await web.visitor("decks");
  await upload(page, "Import a deck", "pets.csv", "name;Purr?\ncat;ys");
  await see(page, '"ys" is not an answer');
  await upload(page, "Import a deck", "pets.csv", "\ufeffname;Purr?\r\n=cat;1\r\ndog;0\r\n");
  await see(page, "No twins");
  await enter(page, "New item", "fox");
  await page.getByLabel("fox: Purr?").selectOption("no");
  await see(page, "Twins: dog and fox");
  await enter(page, "New question", "Wild?");
  await page.getByLabel("fox: Wild?").selectOption("yes");
  await see(page, "No twins");
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await expect
    .poll(() => otherTab.getByLabel("fox: Wild?").inputValue(), { timeout: 30_000 })
    .toBe("1");
  await page.reload();
  const files = {};
  for (const [button, name] of Object.entries({
    Excel: "a.xlsx",
    CSV: "b.csv",
    TSV: "c.tsv",
    Classic: "d.txt",
  }))
    files[name] = await downloadBy(page, button);
  for (const [name, bytes] of Object.entries(files)) {
    const { items } = (await readDeck(bytes, name)).deck;
    expect(items.map(({ name, answers }) => [name, answers[0], answers[1] > 0.5])).toEqual([
      ["=cat", 1, false],
      ["dog", 0, false],
      ["fox", 0, true],
    ]);
    await page.goto(`${web.url}#/decks`);
    await upload(page, "Import a deck", name, bytes);
    await see(page, "3 items and 2 questions");
  }
});

test("it is installable, plays offline, and takes a new version without losing the round", async () => {
  let version = "";
  const host = await staticHost((name, content) => {
    if (!version) return content;
    if (name === "index.html")
      return `${content}`.replace("<html", `<html data-version="${version}"`);
    return name === "sw.js"
      ? `${content}`.replace(/("?index\.html"?,"?revision"?:")/, `$1${version}`)
      : content;
  });
  const page = await web.visitor(undefined, { serviceWorkers: "allow" });
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { errors, data } = await (await page.context().newCDPSession(page)).send(
    "Page.getAppManifest",
  );
  expect([errors, JSON.parse(data)]).toMatchObject([
    [],
    { display: "standalone", start_url: "./" },
  ]);
  await page.getByRole("link", { name: "Hangman" }).click();
  await typeLetters(page, "z");
  version = "next";
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await see(page, "A new version is ready");
  // Until it is taken, the open page keeps all of its own files.
  expect(await page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(
    true,
  );
  await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
  expect(await page.locator("html").getAttribute("data-version")).toBe("next");

  host.close();
  await page.reload();
  await page.getByRole("button", { name: "z, miss" }).waitFor();
  await playEachGame(page, host.url);
  for (const deck of ["things", "people"]) {
    await page.goto(`${host.url}#/twenty/smart/${deck}`);
    await see(page, `Deck: ${deck}`);
    await answerQuestions(page, () => "yes", 1);
  }
});

test("the single file plays from disk", async () => {
  const page = await web.visitor();
  const url = pathToFileURL(resolve("dist/web/fibber.html")).href;
  const requested = new Set();
  page.on(
    "request",
    (request) => /^(blob|data):/.test(request.url()) || requested.add(request.url()),
  );
  await playEachGame(page, url);
  expect([...requested]).toEqual([url]);
});

async function playEachGame(page, url) {
  await page.goto(`${url}#/hangman`);
  await typeLetters(page, "ea");
  await page.goto(`${url}#/twenty`);
  await press(page, "An animal");
  await answerQuestions(page, () => "yes", 2);
  await page.goto(`${url}#/race`);
  await press(page, "Start the race");
  await see(page, "sleeps for");
  await page.goto(`${url}#/decks`);
  await press(page, "Edit a copy of zoo");
  expect((await readDeck(await downloadBy(page, "Excel"), "zoo.xlsx")).deck.items).toHaveLength(64);
}

test("the service worker keeps every file that the app can ask for", () => {
  const worker = readFileSync("dist/web/sw.js", "utf8");
  const files = readdirSync("dist/web/assets");
  expect([files.length > 10, files.filter((name) => !worker.includes(name))]).toEqual([true, []]);
});
