import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import WAYS from "../released/deck-ways-v1.json" with { type: "json" };
import PINNED from "../released/link-v1.json" with { type: "json" };
import DRAFTS from "../released/set-drafts-v1.json" with { type: "json" };
import TOPIC from "../released/topic-round-v1.json" with { type: "json" };
import { player } from "../support/fibber.ts";
import { press, see } from "../support/tour.ts";
import { downloadBy, upload, useBrowser } from "../support/visitor.ts";

const web = useBrowser();
const PHONE = { viewport: { width: 390, height: 844 } };
const follow = (page, name) => page.getByRole("link", { name }).click();
const linkOn = (page) => page.getByRole("textbox", { name: /^The link to/ }).inputValue();
const paste = (page, text) => page.getByLabel("Paste a word or phrase").fill(text);

async function visit(url, options = PHONE) {
  const page = await web.visitor(undefined, options);
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(url);
  return page;
}

async function withSet(text, language = "en") {
  const page = await visit(`${web.url}#/sets`);
  await paste(page, text);
  await page.getByLabel("Language").selectOption(language);
  await press(page, /^Save \d/);
  await see(page, "Hand it out");
  return page;
}

test("a pasted list plays from its link on another device, through a reload, to the summary", async () => {
  const link = await linkOn(
    await withSet("Semana 3\n1. niño - a boy\n2. ¡Qué día! - a sigh", "es"),
  );
  expect(player().json(["open", link]).events[0]).toMatchObject({ event: "start", of: 2 });
  const pupil = await visit(link);
  for (const number of [1, 2]) {
    await see(pupil, `${number} of 2`);
    expect(await pupil.locator(".keyboard button").count()).toBe(27);
    if (await pupil.getByText("a boy").isVisible()) await press(pupil, "Give up");
    else {
      await press(pupil, "e");
      await pupil.getByRole("button", { name: "e, hit" }).waitFor();
      await pupil.reload();
      await pupil.locator(".word .found", { hasText: "é" }).waitFor();
      for (const key of "qudia") await press(pupil, key);
    }
    if (number === 1) await press(pupil, "Next");
  }
  await see(pupil, "1 of 2 solved");
  await pupil.getByLabel("Your name").fill("Sam");
  await expect
    .poll(() => pupil.getByLabel("Your result").inputValue())
    .toMatch(/^Semana 3: 1 of 2 solved\nSam, \d{4}-\d\d-\d\d\nMissed: niño$/);
  await press(pupil, "Try the missed ones again");
  await see(pupil, "1 of 1");
  await follow(pupil, "Home");
  await follow(pupil, "Back to Semana 3");
  await see(pupil, "1 of 1");
  await press(pupil, "Not your round? Start afresh");
  await see(pupil, "1 of 2");
  await press(pupil, "Keep this set");
  await follow(pupil, "Kept on this device");
  await see(pupil, "2 entries");
});

test("a set is previewed, swapped, edited, exported and deleted", async () => {
  const page = await visit(`${web.url}#/sets`);
  await paste(page, "Proverb;Waste not\nProverb;Time flies");
  await see(page, 'left out "Proverb", as it is a repeat.');
  await press(page, "Column 2: word");
  await page.reload();
  await press(page, "Save 2 entries");
  await follow(page, "Edit");
  expect(await page.getByLabel("Word 2").inputValue()).toBe("Time flies");
  await press(page, "Remove row 2");
  await page.getByLabel("Word 1").fill("=sum");
  await page.getByLabel("Clue 1").fill("<b>adds</b>");
  await page.reload();
  await page.getByLabel("Name").fill("Sums");
  await press(page, "Save 1 entry");
  expect(`${await downloadBy(page, "Export as CSV")}`).toBe(
    "\ufeffEnglish,clue\r\n'=sum,<b>adds</b>\r\n",
  );
  await press(page, "Delete it");
  await see(page, "Play a topic");
  expect(await page.getByText("Sums").count()).toBe(0);
});

test("another separator that may be meant is one tap away", async () => {
  const page = await visit(`${web.url}#/sets`);
  await paste(page, "otter (swims well)\ncat (purrs)");
  await see(page, "Another separator may be meant.");
  await press(page, /^Split at brackets/);
  await page.getByRole("cell", { name: "swims well", exact: true }).waitFor();
});

async function withStored(records) {
  const page = await web.visitor("");
  await page.evaluate((records) => {
    for (const [key, value] of records) localStorage.setItem(key, JSON.stringify(value));
  }, Object.entries(records));
  await page.reload();
  return page;
}

test("a half-played topic of the first release goes on", async () => {
  const page = await withStored(TOPIC.local);
  await page.goto(`${web.url}#/hangman/topics/home`);
  await see(page, "2 of 10");
  await page.getByRole("button", { name: "e, miss" }).waitFor();
  expect(await page.locator(".word").getAttribute("aria-label")).toBe(TOPIC.board);
});

test("a deck is played in the way that was stored", async () => {
  const page = await withStored(WAYS.local);
  await follow(page, "Decks");
  await follow(page, "Play zoo");
  expect(page.url()).toMatch(/classic\/zoo$/);
});

test("pinned drafts open, and so does the way back to the last set", async () => {
  const page = await withStored(DRAFTS.local);
  await follow(page, "Back to Pets");
  await see(page, "1 of 2");
  await page.goto(`${web.url}#/sets`);
  await press(page, "Save 2 entries");
  await see(page, "Hand it out");
  const draft = [`fibber/v1/draft/set/${page.url().split("/").at(-1)}`, DRAFTS.ofStoredSet];
  await follow(page, "Edit");
  expect(await page.getByLabel("Clue 1").inputValue()).toBe("swims");
  await page.evaluate(([key, value]) => localStorage.setItem(key, JSON.stringify(value)), draft);
  await page.reload();
  expect(await page.getByLabel("Clue 1").inputValue()).toBe("dives");
});

test("a doubtful language is asked for, and renaming a set keeps its round", async () => {
  const page = await visit(`${web.url}#/sets`);
  await paste(page, "perro - a dog");
  await see(page, "Which language are the words in?");
  await press(page, "Spanish");
  await follow(page, "Play");
  await press(page, "ñ");
  await page.getByRole("button", { name: "ñ, miss" }).waitFor();
  await page.goBack();
  await follow(page, "Edit");
  await page.getByLabel("Name").fill("A very long name for a very short list, ".repeat(3));
  await press(page, "Save 1 entry");
  await follow(page, "Play");
  await page.getByRole("button", { name: "ñ, miss" }).waitFor();
  expect((await page.locator("h1").boundingBox()).height).toBeLessThan(44);
  await press(page, "Give up");
  await see(page, "Not ñ");
});

test("an edit that would clear a round asks first", async () => {
  const page = await withSet("otter\ncat");
  await follow(page, "Play");
  await press(page, "z");
  await page.getByRole("button", { name: "z, miss" }).waitFor();
  await page.goBack();
  await follow(page, "Edit");
  await page.getByLabel("Word 3").fill("dog");
  page.removeAllListeners("dialog");
  const asked = [];
  page.once("dialog", (dialog) => asked.push(dialog.message()) && dialog.dismiss());
  await press(page, "Save 3 entries");
  expect(asked).toEqual([expect.stringContaining("clears its result")]);
  await page.goBack();
  await follow(page, "Play");
  await page.getByRole("button", { name: "z, miss" }).waitFor();
});

test("a deck is recognised, and its link plays in another browser and in the terminal", async () => {
  const page = await visit(`${web.url}#/sets`);
  await upload(
    page,
    "Or choose a file",
    "Pets.csv",
    "name,Does it fly?,Has it fur?\nbat,y,y\ncrow,y,n\ncat,n,y",
  );
  await press(page, "Save the deck");
  await page.getByLabel("How it is played").selectOption("classic");
  expect(page.url()).toMatch(/#\/decks\/file%3Apets$/);
  await page.getByRole("heading", { name: "Pets", exact: true }).waitFor();
  await press(page, "Hand it out");
  const link = await linkOn(page);
  expect(player().json(["open", link]).events[0]).toMatchObject({ mode: "classic", items: 3 });
  const pupil = await visit(link);
  await see(pupil, "Does it fly?");
  expect(pupil.url()).toMatch(/classic\/file%3Apets$/);
  await page.reload();
  expect(await page.getByLabel("How it is played").inputValue()).toBe("classic");
  await pupil.goto(`${web.url}#/decks`);
  await follow(pupil, "Play Pets");
  expect(pupil.url()).toMatch(/classic\/file%3Apets$/);
  // The terminal's deck has the same name and other answers, so it must not replace this one.
  await pupil.goto(PINNED.deck.replace(/.*#/, `${web.url}#`));
  await pupil.waitForURL(/smart\/file%3Apets%202$/);
});

test("many bare words are taken for a big list, which can be renamed and deleted", async () => {
  const page = await visit(`${web.url}#/sets`);
  await upload(page, "Or choose a file", "many.txt", "otter\n".repeat(30_000));
  await press(page, "Save and play");
  await page.getByRole("img", { name: /^The word: (blank(, )?){5}$/ }).waitFor();
  await press(page, "t");
  await page.getByRole("button", { name: "t, hit" }).waitFor();
  await page.goto(`${web.url}#/sets`);
  await follow(page, "many.txt");
  await page.getByLabel("A new name").fill("Otters");
  await press(page, "Rename");
  await page.getByRole("heading", { name: "Otters" }).waitFor();
  await press(page, "Play");
  await page.getByRole("button", { name: "t, hit" }).waitFor();
  await page.goBack();
  await press(page, "Delete it");
  await see(page, "Play a topic");
  expect(await page.getByText("big word list").count()).toBe(0);
  await page.goto(`${web.url}#/hangman`);
  await see(page, "Pick a letter");
});

test("the single file plays the set inside it from disk, and can make another", async () => {
  const { folder } = player();
  const open = (name, bytes) => {
    writeFileSync(join(folder, name), bytes);
    return visit(pathToFileURL(join(folder, name)).href);
  };
  const save = (page) => downloadBy(page, "Save as one file that plays offline");
  const first = await open("a.html", await save(await withSet("otter - </script><!-- swims")));
  await see(first, "</script><!-- swims");
  await follow(first, "Home");
  await follow(first, "Back to My words");
  await see(first, "</script><!-- swims");
  await first.goto(first.url().replace(/#.*/, "#/sets"));
  await paste(first, "cat - purrs");
  await press(first, "Save 1 entry");
  await see(await open("b.html", await save(first)), "purrs");
});

test("a Hebrew word starts at the right", async () => {
  const page = await withSet("שלום", "he");
  await follow(page, "Play");
  await press(page, "ש");
  const [found, blank] = [".word .found", ".word span:not(.found)"].map((css) =>
    page.locator(css).first(),
  );
  expect((await found.boundingBox()).x).toBeGreaterThan((await blank.boundingBox()).x);
});

test("a topic is one tap from Hangman, fills a projector, and takes QWERTY keys", async () => {
  const page = await visit(`${web.url}#/hangman`, { viewport: { width: 1920, height: 1080 } });
  await follow(page, "Topics");
  await see(page, "1 of 10");
  expect(await page.locator(".balloon").count()).toBe(8);
  const keys = await page.locator(".keyboard").boundingBox();
  expect([keys.width > 1600, keys.y + keys.height < 1080]).toEqual([true, true]);
  await press(page, "Settings");
  await page.getByLabel("QWERTY keys").check();
  await page.locator(".keyboard div").first().waitFor();
  expect(await page.locator(".keyboard div").allTextContents()).toEqual([
    "qwertyuiop",
    "asdfghjkl",
    "zxcvbnm",
  ]);
});

test("a long link says what may refuse it, that it has no QR code, and where the file does not run", async () => {
  const words = readFileSync("dist/data/common.txt", "utf8")
    .split("\n")
    .filter((_, i) => i % 10 === 0);
  const set = { title: "Long", language: "en", entries: words.map((text) => ({ text })) };
  const lines = [
    { fibber: "backup", v: 1, records: 1 },
    { store: "sets", key: "a", value: { v: 1, id: "a", set } },
  ];
  const page = await web.visitor("stats");
  await upload(
    page,
    "Restore a backup",
    "b.jsonl",
    lines.map((line) => JSON.stringify(line)).join("\n"),
  );
  await see(page, "Restored 1 record");
  await page.goto(`${web.url}#/sets/set/a`);
  for (const text of [
    /some services refuse.*the file below/,
    "too long for a QR code",
    "on an iPad",
  ])
    await see(page, text);
  expect(readFileSync("dist/web/fibber.html", "utf8")).toMatch(/<noscript>[^<]*iPad/);
});
