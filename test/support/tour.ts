/** What a player does in the web app, for the tests that drive Chromium with Playwright. */
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";

/** Clicks the button with exactly this name. */
export const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).first().click();

/** Waits for some text to be on the screen. */
export const see = (page: Page, text: string | RegExp) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

/** Whether the round on the screen has ended. */
export const isOver = (page: Page) => page.getByRole("button", { name: "Play again" }).isVisible();

/** Guesses letters with the physical keyboard until they or the round run out. */
export async function typeLetters(page: Page, letters: string) {
  for (const letter of letters) {
    const [key, again] = [
      page.locator(".keyboard button", { hasText: letter }),
      page.getByRole("button", { name: "Play again" }),
    ];
    await key.or(again).first().waitFor();
    if (await isOver(page)) return;
    await page.keyboard.press(letter);
    await key.and(page.locator("[aria-disabled=true]")).or(again).first().waitFor();
  }
}

/** Answers Twenty Questions until the round ends, or for `turns` turns. */
export async function answerQuestions(
  page: Page,
  answerTo: (question: string) => string,
  turns = 30,
) {
  await page.locator(".line").waitFor();
  for (
    let turn = await page.locator(".transcript li").count();
    turns-- > 0 && !(await isOver(page));
    turn++
  ) {
    await press(page, answerTo(await page.locator(".line").innerText()));
    await page.locator(".transcript li").nth(turn).waitFor();
  }
}

/** Fills in a field and presses Enter. */
export async function enter(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

/** Seals a secret, and gives both links. */
export async function seal(page: Page, url: string, game: string, secret: string) {
  await page.goto(`${url}#/friends/seal`);
  await press(page, game === "hangman" ? "Hangman" : "Twenty Questions");
  await enter(page, "Your secret", secret);
  await press(page, "Show the opening link");
  const read = (name: string) => page.getByRole("textbox", { name, exact: true }).inputValue();
  return { link: await read("First link"), opening: await read("Opening link") };
}

/** Notes a Hangman answer on a score pad. Places count from 1. */
export async function note(page: Page, letter: string, ...places: number[]) {
  await press(page, letter);
  for (const place of places) await press(page, `Place ${place}`);
  await press(page, places.length > 0 ? "Note it" : "They said no");
  await page
    .locator(`.keyboard [aria-disabled=true], [role=status]`)
    .filter({ hasText: new RegExp(`^${letter}$|round is over`) })
    .waitFor();
}

/** Opens the first screen, and gives the gzipped size of all that it fetched. */
export async function firstScreenBytes(page: Page, url: string) {
  const sizes = [];
  const weigh = (response) => sizes.push(response.body().then((body) => gzipSync(body).length));
  page.on("response", weigh);
  await page.goto(url, { waitUntil: "networkidle" });
  await see(page, "Someone may be lying");
  page.off("response", weigh);
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size);
}
