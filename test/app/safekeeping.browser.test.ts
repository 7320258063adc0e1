/** Nothing that a player has made or played is lost, doubled or rewritten. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { historyOf, recordsOf } from "../support/stored.ts";
import { answerQuestions, enter, press, seal, see, typeLetters } from "../support/tour.ts";
import { downloadBy, upload, useBrowser } from "../support/visitor.ts";

const web = useBrowser();
const PETS = "name,Does it purr?,Does it swim?\ncat,y,n\ndog,n,\ngldfish,n,y";
const agreeing = async (address) => {
  const page = await web.visitor(address);
  page.on("dialog", (dialog) =>
    dialog.accept(dialog.type() === "prompt" ? "Zoo Friends" : undefined),
  );
  return page;
};
const withPets = async () => {
  const page = await agreeing("decks");
  await upload(page, "Import a deck", "Pets.csv", PETS);
  await see(page, "3 items");
  return page;
};
const asGoldfish = (question) => (/swim|gldfish/.test(question) ? "yes" : "no");

test("one backup restores history, decks, lists, pads and secrets on a new profile", async () => {
  const old = await withPets();
  await old.goto((await seal(old, web.url, "hangman", "otter")).opening);
  await old.goto((await seal(await web.visitor(), web.url, "twenty", "tea")).link);
  await see(old, "Score pad");
  await old.goto(`${web.url}#/twenty/smart/file:pets`);
  await answerQuestions(old, asGoldfish);
  await old.goto(`${web.url}#/stats`);
  await upload(old, "Restore a backup", "v1.jsonl", readFileSync("test/released/backup-v1.jsonl"));
  await see(old, "Restored 3 records");
  await press(old, "Save a backup");
  const backup = await downloadBy(old, "With secrets");

  const page = await web.visitor("stats");
  await upload(
    page,
    "Restore a backup",
    "cut.jsonl",
    backup.subarray(0, backup.lastIndexOf('{"store')),
  );
  await see(page, "cut.jsonl: the backup is cut off");
  await upload(page, "Restore a backup", "b.jsonl", backup);
  await see(page, "Restored");
  for (const store of ["history", "decks", "words", "pads", "kept"]) {
    const records = await recordsOf(page, store);
    expect([store, records.length > 0, records]).toEqual([
      store,
      true,
      await recordsOf(old, store),
    ]);
  }
  await page.goto(`${web.url}#/decks/file:birds`);
  expect(await page.getByLabel("owl: Swims?").inputValue()).toBe("NaN");
});

test("sets and challenges that were stored in version 1 open whole", async () => {
  const page = await web.visitor("stats");
  const stored = readFileSync("test/released/sets-and-challenges-v1.jsonl");
  await upload(page, "Restore a backup", "v1.jsonl", stored);
  await see(page, "Restored 6 records");
  await page.goto(`${web.url}#/friends`);
  await expect
    .poll(() => page.locator(".unfinished li").allTextContents())
    .toEqual([
      expect.stringMatching(/^Your turn3 letters · Twelve months/),
      expect.stringMatching(/^Their turna thing/),
    ]);
  await page.goto(`${web.url}#/sets/play/0a1b2c3d`);
  await see(page, "the bathroom");
  await see(page, "6 misses left");
});

test("a backup without secrets holds none, and Cancel saves nothing", async () => {
  const page = await web.visitor();
  await seal(page, web.url, "hangman", "otter");
  await press(page, "t");
  await page.goto(`${web.url}#/friends`);
  await page.getByLabel("Your word or phrase").fill("walrus");
  await press(page, "Play here");
  await typeLetters(page, "w");
  await page.goto(`${web.url}#/stats`);
  let downloads = 0;
  page.on("download", () => downloads++);
  await press(page, "Save a backup");
  await press(page, "Cancel");
  const saved = async (choice) => {
    await press(page, "Save a backup");
    return `${await downloadBy(page, choice)}`;
  };
  const [open, whole] = [await saved("Without secrets"), await saved("With secrets")];
  for (const secret of ["otter", "walrus", '"guesses":["t"]', "w_____"])
    expect([secret, open.includes(secret), whole.includes(secret)]).toEqual([secret, false, true]);
  expect(downloads).toBe(2);
});

test("a backup's half-played rounds replace untouched ones, and no others", async () => {
  const old = await web.visitor("hangman");
  await typeLetters(old, "z");
  for (const [address, letter] of [
    ["hangman/daily/2026-01-02", "q"],
    ["hangman/bluff", "x"],
  ]) {
    await old.goto(`${web.url}#/${address}`);
    await old.reload();
    await typeLetters(old, letter);
  }
  await old.goto(`${web.url}#/stats`);
  const backup = await downloadBy(old, "Save a backup");

  const page = await web.visitor("hangman/bluff");
  await typeLetters(page, "j");
  for (const address of ["hangman", "hangman/daily/2026-01-02"]) {
    await page.goto(`${web.url}#/${address}`);
    await page.getByRole("button", { name: "q", exact: true }).waitFor();
  }
  await page.goto(`${web.url}#/stats`);
  await upload(page, "Restore a backup", "b.jsonl", backup);
  await see(page, "Restored 2 records. This browser has its own version of 1 other");
  const tried = { hangman: "z", "hangman/daily/2026-01-02": "q", "hangman/bluff": "j" };
  for (const [address, letter] of Object.entries(tried)) {
    await page.goto(`${web.url}#/${address}`);
    await page.getByRole("button", { name: new RegExp(`^${letter}, `) }).waitFor();
  }
});

test("a deck keeps its capitals, is renamed with its lessons, and takes them along when deleted", async () => {
  const page = await withPets();
  await page.getByRole("heading", { name: "Pets", exact: true }).waitFor();
  await press(page, "Rename it");
  await see(page, "Zoo Friends");
  await page.getByRole("link", { name: "Play this deck" }).click();
  await answerQuestions(page, asGoldfish);
  await page.goto(`${web.url}#/decks`);
  await see(page, "What “Zoo Friends” has learned");
  await upload(page, "Import a deck", "animals.csv", PETS);
  await see(page, "animals (mine)");
  await page.goto(`${web.url}#/decks/file:pets`);
  await press(page, "Delete it");
  await see(page, "Make your own");
  expect((await historyOf(page)).at(-1)).toMatchObject({
    kind: "forget",
    lessons: [expect.any(String)],
  });
});

test("turning learning off before the last answer holds, and a last yes can be undone", async () => {
  const page = await withPets();
  await page.getByRole("link", { name: "Play this deck" }).click();
  await answerQuestions(page, asGoldfish);
  await press(page, "Undo");
  await see(page, "I believe I have it");
  await press(page, "Settings");
  await page.getByLabel("Learn from my rounds").uncheck();
  await press(page, "Close");
  await answerQuestions(page, asGoldfish);
  expect((await historyOf(page)).map(({ kind }) => kind)).toEqual([
    "twenty",
    "lesson",
    "forget",
    "twenty",
  ]);
});

test.each(["classic", "smart"])(
  "a %s round whose deck was edited ends with a notice",
  async (mode) => {
    const page = await withPets();
    await page.goto(`${web.url}#/twenty/${mode}/file:pets`);
    await answerQuestions(page, () => "no", 1);
    await page.goto(`${web.url}#/decks/file:pets`);
    await page.getByLabel("dog: Does it purr?").selectOption("yes");
    await page.goto(`${web.url}#/twenty/${mode}/file:pets`);
    await see(page, "Its deck has changed since it began");
    await see(page, "Think of");
    await page.goto(`${web.url}#/decks`);
    await expect.poll(() => page.locator(".notices").innerText()).toBe("");
  },
);

test("a lost round stays lost when its deck gains an item, and a new one starts quietly", async () => {
  const page = await withPets();
  await page.goto(`${web.url}#/twenty/smart/file:pets`);
  await answerQuestions(page, () => "no");
  await see(page, "I’m stumped");
  await page.goto(`${web.url}#/decks`);
  await upload(page, "Import a deck", "Pets.csv", `${PETS}\nwhale,y,y`);
  await see(page, "4 items");
  await page.goto(`${web.url}#/twenty/smart/file:pets`);
  await see(page, "Think of");
  expect(await page.locator(".notices").innerText()).toBe("");
  expect(await historyOf(page)).toMatchObject([{ kind: "twenty", won: false }]);
});

test("the last yes of a classic round can be undone, and is then no win", async () => {
  const page = await withPets();
  await page.goto(`${web.url}#/twenty/classic/file:pets`);
  await answerQuestions(page, asGoldfish);
  await see(page, "Got it");
  await press(page, "Undo");
  await see(page, "Is it gldfish?");
  await page.goto(`${web.url}#/stats`);
  await see(page, "No rounds yet");
});

test("a saved round that is not even JSON gives a notice and a new round", async () => {
  const page = await web.visitor("");
  await page.evaluate(() => localStorage.setItem("fibber/v1/round/hangman/plain", '{"saved":{"se'));
  await page.goto(`${web.url}#/hangman`);
  await see(page, "Pick a letter");
  await see(page, "was damaged");
});

test("a malformed round gives a notice and a new round, in every game", async () => {
  const page = await web.visitor("");
  const screens = {
    hangman: ["hangman/plain", "Pick a letter"],
    "twenty/classic": ["twenty/classic/zoo", "Think of"],
    race: ["race", "Start the race"],
  };
  for (const [address, [key, text]] of Object.entries(screens)) {
    await page.evaluate(
      (key) => localStorage.setItem(`fibber/v1/round/${key}`, '{"saved":{"steps":7},"snapshot":1}'),
      key,
    );
    await page.goto(`${web.url}#/${address}`);
    await see(page, text);
    await see(page, "could not go on");
    await press(page, "Dismiss");
  }
});

test("one race in two tabs counts twice, and its clock does not rewind after the calculator", async () => {
  const first = await agreeing("race");
  await press(first, "Start the race");
  await see(first, "2 s gone");
  await first.getByRole("link", { name: "Calculator" }).click();
  await see(first, "SHA-256 of");
  await first.getByRole("link", { name: "Race", exact: true }).click();
  expect(Number.parseInt(await first.locator(".monitor .score").innerText(), 10)).toBeGreaterThan(
    1,
  );
  const second = await first.context().newPage();
  second.on("dialog", (dialog) => dialog.accept());
  await second.goto(first.url());
  await see(second, "Paused");
  for (const page of [first, second]) await press(page, "Give up");
  await expect
    .poll(async () => (await historyOf(first)).map(({ reason }) => reason))
    .toEqual(["gave-up", "gave-up"]);
});

test("new words win over a root that was pasted before them", async () => {
  const page = await web.visitor("race");
  await page.getByLabel("Or paste a root").fill("f".repeat(64));
  await page.getByLabel("Word 1", { exact: true }).fill("a");
  await press(page, "Start the race");
  await page.locator(".tokens").getByText("quick").waitFor();
});

test("the tap that follows a loss does not skip the ending", async () => {
  const page = await web.visitor();
  await page.clock.install();
  await page.goto(`${web.url}#/hangman/daily/2026-01-05`);
  await typeLetters(page, "z");
  await page.clock.pauseAt(Date.now() + 600_000);
  await typeLetters(page, "qxjvkwfb");
  await page.getByRole("button", { name: "Play again" }).click({ force: true });
  await page.clock.resume();
  await press(page, "See the review");
  await see(page, "The confession");
});

test("the calculator names the slip in a root", async () => {
  const page = await web.visitor("race/calculator");
  await see(page, "SHA-256 of");
  for (const n of [1, 2, 3, 4]) await page.getByLabel(`Word ${n}`).fill(`word${n}`);
  await enter(
    page,
    "Did you get another root? Paste it",
    "264d08de65fcd9ee5767a3c8e87a56a6f554137082898a10fd228331c092ffa",
  );
  await see(page, /zero/);
});

test.each(["utf16le", "utf16be"])(
  "a list that was stored as %s without a mark still opens",
  async (order) => {
    const bytes = Buffer.from("bât tâb", "utf16le");
    const $bytes = (order === "utf16be" ? bytes.swap16() : bytes).toString("base64");
    const lines = [
      { fibber: "backup", v: 1, records: 2 },
      { store: "words", key: "file:w", value: { v: 1, name: "file:w", bytes: { $bytes } } },
      { store: "saved", key: "settings/hangman", value: { list: "file:w", debug: true } },
    ];
    const page = await web.visitor("stats");
    await upload(
      page,
      "Restore a backup",
      "b.jsonl",
      lines.map((line) => JSON.stringify(line)).join("\n"),
    );
    await see(page, "Restored 2 records");
    await page.goto(`${web.url}#/hangman`);
    await see(page, "2 candidates");
    await press(page, "â");
  },
);
