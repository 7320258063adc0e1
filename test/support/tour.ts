/** Walks through every screen of the web app, and stops at each for a look. */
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
  await page.goto(`${url}#/friends`);
  await page.getByLabel("Game").selectOption(game);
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

/** The tour. `look` is called with a name for each screen. */
export async function tour(page: Page, url: string, look: (name: string) => Promise<unknown>) {
  const visit = async (address: string, text: string | RegExp, name?: string) => {
    await page.goto(address.startsWith("http") ? address : `${url}#/${address}`);
    await see(page, text);
    if (name) await look(name);
  };
  await visit("", "Someone may be lying", "home");

  await visit("hangman", "Pick a letter");
  await press(page, "Settings");
  await page.getByText("Choose the host").click();
  await page.getByLabel("Letters", { exact: true }).and(page.locator("select")).selectOption("8");
  await look("hangman-settings");
  await press(page, "Start a new round");
  await page.getByRole("img", { name: /^The word: (blank, ){7}blank$/ }).waitFor();
  await typeLetters(page, "eaiostn");
  await look("hangman");
  await typeLetters(page, "zqxjvkwfbyhu");
  await press(page, "See the review");
  await see(page, "The confession");
  await look("hangman-review");
  await visit("hangman/daily", "can be won", "hangman-daily");
  await typeLetters(page, "zqxjvkwfbyhupgmcdlnrtsoiae");
  await look("hangman-daily-end");
  await visit("hangman/bluff", "The seal", "bluff");
  await typeLetters(page, "eao");
  await press(page, "Call the bluff");
  await see(page, "Your call");
  await typeLetters(page, "zqxjvkwfbyhu");
  await look("bluff-opened");

  await visit("twenty", "Think of");
  let turn = 0;
  await answerQuestions(page, () => (turn++ % 2 ? "yes" : "no"), 4);
  await look("twenty");
  await answerQuestions(page, () => "no");
  await look("twenty-stumped");
  await enter(page, "What was it?", "tiger");
  await see(page, "Where we differ");
  await look("twenty-teaching");
  await visit("twenty/classic", "Think of", "twenty-classic");
  await visit("twenty/ask", "I am thinking");
  await press(page, "What can I ask?");
  await page.locator(".offers button").first().click();
  await page.locator(".transcript li").waitFor();
  await look("twenty-ask");
  await visit("decks", "has learned", "decks");
  await press(page, "Edit a copy of zoo");
  await see(page, "No twins");
  await look("deck-editor");

  await visit("race", "Start the race", "race-start");
  await press(page, "Start the race");
  await press(page, "Pause");
  await press(page, /the$/);
  await see(page, "sleeps for");
  await look("race");
  while (!(await page.getByRole("button", { name: "Race again" }).isVisible())) {
    await page.keyboard.press("1");
    await page
      .getByRole("button", { name: "Step 1 s" })
      .click({ timeout: 500 })
      .catch(() => {});
  }
  await look("race-end");
  await visit("race/calculator", "SHA-256 of", "calculator");

  await visit("friends", "Keep a secret", "friends");
  const { link, opening } = await seal(page, url, "hangman", "otter");
  await look("keeper");
  await visit(link, "Score pad");
  await note(page, "t", 2, 3);
  await note(page, "a");
  await look("pad");
  await press(page, "e");
  await press(page, "Place 4");
  await look("pad-reply");
  await visit(opening, "✓ Verified", "verdict");
  await visit(opening.slice(0, -9), "cut off", "bad-link");
  await visit((await seal(page, url, "twenty", "a lighthouse")).link, "Score pad", "pad-twenty");
  await visit("friends/challenge", "Send a round");
  await page.getByLabel("A hint, if you like").fill("It has stripes");
  await enter(page, "Your word", "zebra");
  const challenge = await page.getByRole("textbox", { name: "Challenge link" }).inputValue();
  await look("challenge-maker");
  await visit(challenge, "Pick a letter", "challenge");

  await visit("how/hangman", "never picks", "how-hangman");
  await visit("how/twenty", "Two ways");
  await press(page, "Yes");
  await look("how-twenty");
  await visit("how/race", "One hash", "how-race");
  await visit("how/credits", "SCOWL", "credits");
  await visit("stats", "Host or mode", "stats");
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
