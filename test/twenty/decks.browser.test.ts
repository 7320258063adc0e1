/** The Decks screen: a deck's lessons follow its edits, and stay with it. */
import { expect, test } from "vitest";
import { answerQuestions, enter, press, see } from "../support/tour.ts";
import { downloadBy, upload, useBrowser } from "../support/visitor.ts";

const web = useBrowser();

test("lessons show in the editor, follow its edits, and never reach an unrelated deck", async () => {
  const page = await web.visitor("");
  page.on("dialog", (dialog) => dialog.accept());
  await page.getByRole("link", { name: "Decks", exact: true }).click();
  await upload(page, "Import a deck", "Deck.csv", "name,Big?\ncat,n\ndog,y");
  await page.getByRole("link", { name: "Play this deck" }).click();
  await answerQuestions(page, () => "no");
  await enter(page, "What was it?", "hamster");
  await see(page, /hamster/);
  const editor = `${web.url}#/decks/file:deck`;
  await page.goto(editor);
  await see(page, "new item");

  await enter(page, "Item 1", "dog");
  await see(page, "already has the item “dog”");
  await enter(page, "Item 1", "puss");
  await enter(page, "Item 2", "hound");
  // Leaving the page ends the typing too.
  await page.getByLabel("Question 1", { exact: true }).fill("Large?");
  await page.goto(`${web.url}#/decks`);
  await see(page, "Make your own");
  const learned = async () => `${await downloadBy(page, "CSV")}`;
  await expect.poll(learned).toMatch(/Large\?\r\npuss,.*\r\nhound,.*\r\nhamster,.*,n\r\n$/);

  await upload(page, "Import a deck", "Deck.csv", "name,Large?\nMars,n\nSaturn,y");
  await see(page, "2 items");
  await page.getByRole("link", { name: "Play this deck" }).click();
  await answerQuestions(page, () => "no");
  await see(page, "I’m stumped");
  expect(await page.locator("body").textContent()).not.toContain("hamster");

  await page.goto(`${web.url}#/decks`);
  await see(page, "that is not here");
  await upload(page, "Import a deck", "Deck.csv", "name,Large?\npuss,n\nhound,y\nhamster,n");
  await see(page, "What “Deck” has learned");
  await press(page, "Remove hamster");
  await expect.poll(() => page.locator("body").textContent()).not.toContain("hamster");
});

test("a reload asks before it drops a name that is being typed", async () => {
  const page = await web.visitor("decks");
  await upload(page, "Import a deck", "Deck.csv", "name,Big?\ncat,n\ndog,y");
  await page.getByLabel("Item 1", { exact: true }).click();
  await page.keyboard.type("fish");
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  expect(await page.getByLabel("Item 1", { exact: true }).inputValue()).toBe("catfish");
});

test("a copy of a built-in deck says what it leaves out", async () => {
  const page = await web.visitor("decks");
  await press(page, "Edit a copy of animals");
  await see(page, /leaves out its sizes, kinds/);
});
