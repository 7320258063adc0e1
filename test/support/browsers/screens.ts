/** The tour: it plays each game, and stops at every screen. A new screen is one more row. */
import {
  copy,
  enter,
  fill,
  follow,
  go,
  press,
  pressUntil,
  type Step,
  see,
  settle,
} from "./steps.ts";
import { inPage, type Tab } from "./tab.ts";

/** A key that has been used has a longer label. */
const NEXT_LETTER = /^[a-z]$/;

/** A friend's links. The tour has one profile, and its own links would show the sender's side. */
const THEIRS = {
  seal: "#AEAQAMQBAECQQAAAAAABIWAEEY3OQRC6AQ4XGZIXYIP2EVSXWEOGWY7FYCTJGIYSPXF4V2SXAS42BLU4",
  opening:
    "#AEBAAPZULFKFARKLKFHE4TRUK4AQCAIBAEAQCAIBAEAQCAIBAEAQCAIBAEAQCAIBAEAQCAIBAEAQCAAAAACW65DUMVZJGBWF4NHAY",
  twenty: "#AEAQAMQBAIAAAAAAAAAKZFRBMVIOQZQBWG3SBZOGNS5OAMWFEKOBGUCD4A4IXRTZFT3RLW7XVN6UKHIX",
  rival: "#AEAQAMQBAIAAAAAAAAAH6DIINV2DNOQIT5MY3ZZMB7VZ6NYTU2H546E4ZCYAP3KGOPF6HVGKYVK52YUV",
  rivalOpening:
    "#AEBAARRXJZJFMWKFJA2UEM2BKMDQOBYHA4DQOBYHA4DQOBYHA4DQOBYHA4DQOBYHA4DQOBYHA4DQOAAAAAGGCIDMNFTWQ5DIN52XGZLAP7HFZSWP",
  phrase:
    "#AEDAAOWDM2SEDITBSJI3E4MKJEVHNQYPFUGCYPN4KIQ7D4GGPRCTJC2ASEBLLSBFGM4TGNJXBEMJ5KBWAIAABLIBQKXX6",
  rally:
    "#AEDAAX6D6SZWTKSZTJ42ERMSMUZHNXY3CL3L2QNCMGJFDMTRRJESVTTQIDZXW7QFRLXUD6SAPYDPUPQ7FESEBCWANSIJ3GCBMFUGQZDENRWGEYTKRIJCRUCUQSIWV4SLJKAHMIYCAYMBUAG4JTJOCQNN",
};
const paste = (link: string) => [go("friends"), enter("Paste a link from a friend", link)];

/** Each screen, and the steps that lead to it from the one before. */
const SCREENS: Readonly<Record<string, readonly Step[]>> = {
  home: [see("Someone may be lying")],

  "hangman-settings": [go("hangman"), see("Pick a letter"), press("Settings", "Choose the host")],
  hangman: [
    fill("Letters", "8"),
    fill("Misses", "9"),
    press("Start a new round"),
    see("9 misses"),
    press(..."eaiost"),
  ],
  "hangman-review": [
    pressUntil("Play again", NEXT_LETTER),
    press("See the review"),
    see("The confession"),
  ],
  "hangman-daily": [go("hangman/daily"), see("can be won")],
  "hangman-daily-end": [pressUntil("Play again", NEXT_LETTER)],
  bluff: [go("hangman/bluff"), see("The seal")],
  "bluff-opened": [
    press(..."eao", "Call the bluff"),
    see("Your call"),
    pressUntil("Play again", NEXT_LETTER),
  ],

  sets: [go("sets"), see("Or choose a file")],
  "set-preview": [
    fill("Paste a word or phrase on each line", "la niña - a girl\n1984"),
    see("Left out"),
  ],
  set: [press("Save 1 entry"), see("Hand it out")],
  "set-qr": [press(/Show it full screen/)],
  "set-playing": [
    press("Close"),
    copy("The link to My words"),
    follow("The link to My words"),
    see("1 of 1"),
    press("a"),
  ],
  "set-summary": [press(..."lniñ"), see("1 of 1 solved")],
  topic: [go("hangman/topics/people"), see("1 of 10")],

  "twenty-opening": [go("twenty"), see("Think of")],
  twenty: [press(/An animal$/, "no", "yes", "no", "yes")],
  "twenty-stumped": [pressUntil("Play again", "no")],
  "twenty-teaching": [enter("What was it?", "tiger"), see("Where we differ")],
  "twenty-classic": [go("twenty/classic/zoo"), see("Think of")],
  "twenty-ask": [
    go("twenty/ask/animals"),
    see("I am thinking"),
    enter("Your question or guess", "Can it fly?"),
  ],
  decks: [go("decks"), see("has learned")],
  "deck-editor": [press("Edit a copy of zoo"), see("No twins")],
  "deck-hand-out": [press("Hand it out"), see("Save as one file")],

  "race-start": [go("race"), see("Start the race")],
  race: [press("Start the race"), see("sleeps for"), press("Pause", /the$/)],
  "race-end": [pressUntil("Race again", /the$/, "Step 1 s")],
  puzzles: [go("race/puzzles"), see("You are the scheduler")],
  puzzle: [go("race/puzzles/unfair-win"), press(/Run the rogue/), see("the rogue holds")],
  "puzzle-broken": [
    press(/Run the rogue/, /Run the rogue/, ...Array(4).fill(/Run the builder/)),
    pressUntil("Broken", /Run the monitor/),
  ],
  "puzzle-fox": [press("Mend it", "Test the strikes first"), pressUntil("robbed", /Show step/)],
  "puzzle-proof": [press("Stop both once either has happened"), see("The proof assumes")],
  calculator: [go("race/calculator"), see("SHA-256 of")],

  friends: [go("friends"), see("Pick a secret")],
  "challenge-link": [enter("Your word or phrase", "ice cream"), copy("Challenge link")],
  "play-here": [press("Play here instead"), see("Pick a letter")],
  challenge: [...paste(THEIRS.phrase), see("Pick a letter")],
  "challenge-end": [pressUntil("Send your result", NEXT_LETTER)],
  "challenge-back": [press("Add your own secret"), see("Pick a secret for them")],
  "your-turn": [...paste(THEIRS.rally), see("I am thinking")],
  unfinished: [go("friends"), see("Unfinished")],
  "sealed-round": [go("friends/seal"), see("Play aloud")],
  keeper: [enter("Your secret", "otter"), press("t"), see("T is at places")],
  "bad-link": [copy("First link"), follow("First link", 9), see("cut off")],
  pad: [...paste(THEIRS.seal), press("t", "Place 2", "Place 3", "Note it", "a", "They said no")],
  "pad-reply": [press("e", "Place 4")],
  verdict: [...paste(THEIRS.opening), see("✓ Verified")],
  "pad-twenty": [...paste(THEIRS.twenty), see("Score pad")],
  "which-round": [
    ...paste(THEIRS.rival),
    see("Score pad"),
    ...paste(THEIRS.rivalOpening),
    see("Which round"),
  ],

  "how-hangman": [go("how/hangman"), see("never picks")],
  "how-twenty": [go("how/twenty"), see("Two ways"), press("Yes")],
  "how-race": [go("how/race"), see("One hash")],
  credits: [go("how/credits"), see("SCOWL")],
  stats: [go("stats"), see("Streak")],
  "backup-secrets": [press("Save a backup"), see("Should it hold")],
};

/** Takes the tour of the app at `url`, and calls `look` at each screen. A page error fails it. */
export async function tour(
  tab: Tab,
  url: string,
  look: (screen: string) => Promise<unknown>,
): Promise<void> {
  await tab.load(url);
  await inPage(tab, preparePage);
  const visit = { tab, copied: new Map() };
  for (const [number, [screen, steps]] of Object.entries(SCREENS).entries()) {
    try {
      await inPage(tab, fixChance, number + 1);
      for (const step of steps) await step(visit);
      await settle(tab);
      const errors = await tab.evaluate("pageErrors.join()");
      if (errors) throw new Error(`${errors}`);
    } catch (cause) {
      throw new Error(`On the way to the screen "${screen}": ${cause}`, { cause });
    }
    await look(screen);
  }
}

function preparePage(): void {
  const pageErrors: string[] = [];
  // A real dialog would stop the page until its browser was told to close it.
  Object.assign(window, { pageErrors, confirm: () => true });
  // Only WebKit warns that it may clear its storage, which a test of its own looks for.
  localStorage.setItem("fibber/v1/settings/warned", "true");
  addEventListener("error", ({ message }) => pageErrors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => pageErrors.push(`${reason}`));
}

/** Makes the page's seeds and keys repeat, so that every browser is dealt the same rounds. */
function fixChance(seed: number): void {
  let state = seed;
  const getRandomValues = (bytes: Uint8Array) => {
    for (const i of bytes.keys()) {
      state = (state * 48_271) % 2_147_483_647;
      bytes[i] = state;
    }
    return bytes;
  };
  Object.assign(crypto, { getRandomValues });
}
