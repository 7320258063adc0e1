import { expect, test } from "vitest";
import { formatLink, parseLink } from "../../src/app/library/seal.ts";
import { player } from "../support/fibber.ts";
import { enter, note, press, seal, see } from "../support/tour.ts";
import { useBrowser } from "../support/visitor.ts";

const web = useBrowser();
const remove = async (page, agrees = true) => {
  await press(page, "Settings");
  page.once("dialog", (dialog) => (agrees ? dialog.accept() : dialog.dismiss()));
  await press(page, "Remove this round");
  await (agrees ? see(page, "Play aloud, with proof") : press(page, "Close"));
};
const verdictOn = (page) => page.locator(".bubble").innerText();
const noteQuestion = async (page) => {
  await page.getByLabel("Your question or guess").fill("Is it alive?");
  await press(page, "no");
  await page.locator(".transcript li").waitFor();
};

test("two profiles finish both kinds of sealed round by links alone, at the same time", async () => {
  const [keeper, guesser] = [await web.visitor(), await web.visitor()];
  const [word, thing] = [
    await seal(keeper, web.url, "hangman", "otter"),
    await seal(keeper, web.url, "twenty", "<i>a lighthouse"),
  ];
  await guesser.goto(word.link);
  await note(guesser, "t", 2, 3);
  await guesser.goto(`${thing.link}.`);
  await noteQuestion(guesser);

  await keeper.goto(`${web.url}#/friends/seal`);
  await keeper.reload();
  await keeper.getByRole("link", { name: parseLink(word.opening).opening.code }).click();
  await press(keeper, "Show the opening link");
  await guesser.goto(await keeper.getByRole("textbox", { name: "Opening link" }).inputValue());
  expect(await verdictOn(guesser)).toMatch(/✓ Verified.*"otter".*answer \(1\) was true/s);
  await guesser.goto(`${web.url}#/friends`);
  await enter(guesser, "Paste a link from a friend", ` <${thing.opening}> `);
  expect(await verdictOn(guesser)).toMatch(/✓ Verified.*"<i>a lighthouse".*for you to judge/s);
});

test("a terminal and a browser do the same, either way round", async () => {
  const [terminal, page] = [player(), await web.visitor()];
  for (const [game, noted, lines] of [
    ["hangman", () => note(page, "o", 1), ["o", "1"]],
    ["twenty", () => noteQuestion(page), ["Alive?", "y"]],
  ]) {
    const [theirs] = terminal.json(`seal ${game} --base ${web.url}`, ["otter"]).events;
    await page.goto(theirs.link);
    await noted();
    await enter(page, "Paste the opening link", theirs.opening);
    expect(await verdictOn(page)).toContain("✓ Verified");
    const mine = await seal(page, web.url, game, "otter");
    expect(
      terminal.json(`open ${mine.link}`, [...lines, mine.opening]).events.at(-1),
    ).toMatchObject({ event: "opened", verified: true });
  }
});

test("each cheat is caught and named, and a bad link stores nothing", async () => {
  const [keeper, guesser] = [await web.visitor(), await web.visitor()];
  const [played, spare] = [
    await seal(keeper, web.url, "hangman", "otter"),
    await seal(keeper, web.url, "hangman", "utter"),
  ];
  await guesser.goto(played.link.slice(0, -4));
  await see(guesser, "cut off");
  await guesser.goto(played.opening);
  await see(guesser, "ask for the first link");
  await guesser.goto(played.link);
  await note(guesser, "o");
  await enter(guesser, "Paste the opening link", spare.opening);
  await see(guesser, "This opens a different seal");
  await guesser.goto(
    formatLink(
      { kind: "opening", opening: { ...parseLink(played.opening).opening, secret: "utter" } },
      web.url,
    ),
  );
  await see(guesser, "The secret was changed");
  await guesser.goto(played.opening);
  await see(guesser, "misreported");
  expect(await verdictOn(guesser)).toContain('"o" was said to be absent, and is at place 1');
});

test("a keeper who taps their own links sees their board, which outlasts a reload", async () => {
  const keeper = await web.visitor();
  const { link, opening } = await seal(keeper, web.url, "hangman", "otter");
  for (const own of [opening, link]) {
    await keeper.goto(`${web.url}#/`);
    await keeper.goto(own);
    await see(keeper, "Tap each letter that they guess.");
  }
  expect(await keeper.locator("#app").innerText()).not.toContain("otter");
  await press(keeper, "t");
  await see(keeper, "T is at places 2 and 3.");
  await press(keeper, "a");
  await keeper.reload();
  await see(keeper, "There is no A. 7 misses left");
});

test("rounds can be named and removed, and a removed pad's seal is late if it was opened", async () => {
  const [keeper, guesser] = [await web.visitor(), await web.visitor()];
  const { link, opening } = await seal(keeper, web.url, "hangman", "otter");
  await guesser.goto(link);
  for (const page of [keeper, guesser]) {
    await press(page, "Settings");
    await enter(page, "A name for this round", "<b>Sam");
    await page.getByRole("heading", { name: "<b>Sam" }).waitFor();
    await remove(page, false);
    await page.goto(`${web.url}#/friends/seal`);
    await page.getByRole("link", { name: "<b>Sam" }).click();
    await remove(page);
    await page.reload();
    await see(page, "Play aloud, with proof");
    expect(await page.getByText("Your sealed rounds").count()).toBe(0);
  }
  for (const finding of ["✓ Verified", "reached this device before the seal did"]) {
    await guesser.goto(link);
    await enter(guesser, "Paste the opening link", opening);
    expect(await verdictOn(guesser)).toContain(finding);
    await remove(guesser);
  }
});

test("each side is told when its seal cannot be stored", async () => {
  const [keeper, guesser] = [await web.visitor(), await web.visitor()];
  for (const page of [keeper, guesser])
    await page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("Blocked", "SecurityError");
      };
    });
  const { link, opening } = await seal(keeper, web.url, "hangman", "otter");
  await see(keeper, "This seal could not be stored. Copy the opening link now");
  await guesser.goto(link);
  await see(guesser, "This seal could not be stored. Keep this page open");
  await enter(guesser, "Paste the opening link", opening);
  expect(await verdictOn(guesser)).toContain("✓ Verified");
});

test("with two rounds open and no note, the device asks which was played", async () => {
  const [keeper, guesser] = [await web.visitor(), await web.visitor()];
  const [first, second] = [
    await seal(keeper, web.url, "hangman", "otter"),
    await seal(keeper, web.url, "hangman", "utter"),
  ];
  const codes = [first, second].map(({ opening }) => parseLink(opening).opening.code);
  for (const [index, { link }] of [first, second].entries()) {
    await guesser.goto(link);
    await see(guesser, codes[index]);
  }
  for (const [code, verdict] of [
    [codes[0], "This opens a different seal"],
    [codes[1], "✓ Verified"],
  ]) {
    await guesser.goto(`${web.url}#/`);
    await guesser.goto(second.opening.toLowerCase());
    await see(guesser, "Which round did you play?");
    expect(await verdictOn(guesser)).not.toMatch(/[✓✗]/);
    await press(guesser, new RegExp(code));
    await see(guesser, verdict);
  }
});
