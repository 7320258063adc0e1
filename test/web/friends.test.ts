import { expect, test } from "vitest";
import { formatLink, parseLink } from "../../src/engine/seal/index.ts";
import { player } from "../support/fibber.ts";
import { enter, note, press, seal, see, typeLetters } from "../support/tour.ts";
import { useBrowser } from "../support/visitor.ts";

const web = useBrowser();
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

  await keeper.goto(`${web.url}#/friends`);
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

test("links follow the base address, and a disguised host looks plain until it owns up", async () => {
  const page = await web.visitor("friends/challenge");
  const make = async () => {
    await press(page, "Make the link");
    return page.getByRole("textbox", { name: "Challenge link" }).inputValue();
  };
  await page.getByLabel("Your word").fill("walrus");
  const own = await make();
  await see(page, "a friend cannot open it");
  await press(page, "Settings");
  await enter(page, "Address that links point at", "https://example.org/f/");
  await page.getByLabel("They play against").selectOption("greedy");
  const disguised = await make();
  expect(disguised).toMatch(/^https:\/\/example\.org\/f\/#/);

  const screens = [];
  for (const link of [own, disguised]) {
    await page.goto(`${web.url}#/`);
    await page.goto(web.url + new URL(link).hash);
    await see(page, "Pick a letter");
    screens.push(await page.locator("#app").innerHTML());
  }
  expect(screens[0]).toBe(screens[1]);
  await typeLetters(page, "zqxjvkwf");
  await see(page, "there never was a word");
});
