import { expect, test } from "vitest";
import { enter, press, see } from "../support/tour.ts";
import { upload, useBrowser } from "../support/visitor.ts";

const web = useBrowser();
const say = (page, text) => enter(page, "Your question or guess", text);

test("a deck of one's own is played against both hosts", async () => {
  const page = await web.visitor("decks");
  await upload(page, "Import a deck", "two.csv", "name,Does it purr?\ncat,y\ndog,n");
  await see(page, "No twins");
  await page.goto(`${web.url}#/twenty/ask/file:two`);
  await say(page, "does it purr");
  const isCat = (await page.locator(".transcript b").innerText()) === "yes";
  await say(page, isCat ? "cats" : "I think it's a dog");
  await see(page, "You win");
  await press(page, "Play again");
  await see(page, "I am thinking");
  await page.getByLabel(/greedy.*Picks nothing/).check();
  await say(page, "cat");
  await page.locator(".transcript li").waitFor();
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Give up");
  await see(page, "Time to own up");
  expect(await page.locator(".line").innerText()).toBe("It was dog.");
});

test("only answers and hints take turns, and a reload keeps the offers", async () => {
  const page = await web.visitor("twenty/ask/animals");
  const used = (turns) => page.getByLabel(`${turns} of 20 turns used`).waitFor();
  await say(page, "can u eat it");
  await used(1);
  expect(await page.locator(".line").innerText()).toMatch(/^Can u eat it\?\s+\w/);
  await say(page, "what color is it");
  await see(page, "Ask me something with a yes or no answer");
  await say(page, "is it edible");
  await see(page, "You have had that one");
  await say(page, "is it red and blue or green");
  await see(page, "Did you mean");
  await page.reload();
  await used(1);
  await press(page, "Is it blue?");
  await used(2);
  await press(page, "Hint (2 turns)");
  await used(4);
  await see(page, "A hint");
});
