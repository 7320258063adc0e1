/** What a player does on a screen, in any browser. Controls are found by their text or label. */
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MS } from "../browser.ts";
import { inPage, type Tab } from "./tab.ts";

/** A tab on a tour, and the links that were copied on the way, by their labels. */
export interface Visit {
  readonly tab: Tab;
  readonly copied: Map<string, string>;
}

/** Something to do. It waits for what it needs, and fails if that never comes. */
export type Step = (visit: Visit) => Promise<unknown>;

/** A control's whole text or label, or a pattern for it. */
type Name = string | RegExp;

/** Goes to an address inside the app, such as `hangman/daily`. */
export function go(address: string): Step {
  return ({ tab }) => goTo(tab, `#/${address}`);
}

/** Waits for some text to be on the screen. */
export function see(text: string): Step {
  return ({ tab }) => until(tab, `"${text}"`, () => shows(tab, text));
}

/** Presses buttons or folds, one after another. */
export function press(...names: Name[]): Step {
  return async ({ tab }) => {
    for (const name of names) await use(tab, name, "press");
  };
}

/** Presses these in turn, over and over, until some text is on the screen. */
export function pressUntil(text: string, ...names: Name[]): Step {
  return async ({ tab }) => {
    for (let turn = 0; !(await shows(tab, text)); turn++) {
      if (turn === 200) throw new Error(`"${text}" never came.`);
      const name = names[turn % names.length] as Name;
      const isDone = async () => (await shows(tab, text)) || (await tryTo(tab, name, "press"));
      await until(tab, name, isDone);
    }
  };
}

/** Types in a field, or chooses from a list by an option's text. */
export function fill(label: string, text: string): Step {
  return ({ tab }) => use(tab, label, "fill", text);
}

/** Fills in a field, and submits its form. */
export function enter(label: string, text: string): Step {
  return async ({ tab }) => {
    await use(tab, label, "fill", text);
    await use(tab, label, "submit");
  };
}

/** Remembers the link in a field. */
export function copy(label: string): Step {
  return async ({ tab, copied }) => copied.set(label, (await use(tab, label, "read")).value);
}

/** Opens a link that was copied, less its last `cut` characters. */
export function follow(label: string, cut = 0): Step {
  return ({ tab, copied }) => {
    const { hash } = new URL(`${copied.get(label)}`);
    return goTo(tab, hash.slice(0, hash.length - cut));
  };
}

/** Waits until the page has stopped changing, and ends its animations. */
export function settle(tab: Tab): Promise<void> {
  return inPage(tab, async () => {
    for (let tries = 0, before = ""; tries < 40 && before !== document.body.innerHTML; tries++) {
      before = document.body.innerHTML;
      await new Promise((done) => setTimeout(done, 200));
    }
    await document.fonts.ready;
    for (const animation of document.getAnimations()) animation.cancel();
    scrollTo(0, 0);
  });
}

async function goTo(tab: Tab, hash: string): Promise<void> {
  // The screen that is left may have the text that the next step waits for.
  await inPage(
    tab,
    (hash) => {
      if (location.hash === hash) return;
      const heading = document.querySelector("h1");
      heading?.setAttribute("data-left", "");
      location.hash = hash;
    },
    hash,
  );
  await until(tab, hash, () => inPage(tab, () => !document.querySelector("[data-left]")));
}

function shows(tab: Tab, text: string): Promise<boolean> {
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
  return inPage(tab, (text) => document.body.innerText.includes(text), text);
}

async function until<Value>(tab: Tab, what: Name, check: () => Promise<Value>) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(40)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Found no ${what} in:\n${await tab.evaluate("document.body.innerText")}`);
}

type Action = "press" | "fill" | "submit" | "read";

function use(tab: Tab, name: Name, action: Action, text = "") {
  return until(tab, name, () => tryTo(tab, name, action, text));
}

function tryTo(tab: Tab, name: Name, action: Action, text = "") {
  return inPage(tab, act, typeof name === "string" ? name : { source: name.source }, action, text);
}

/** Runs in the page. It gives null unless the control is there, enabled, and under no other. */
async function act(name: string | { source: string }, action: Action, text: string) {
  const kinds = action === "press" ? "button, summary" : "input, select, textarea";
  const control = [...document.querySelectorAll<HTMLInputElement>(kinds)].find((control) => {
    const label =
      control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent.trim();
    if (typeof name === "string" ? label !== name : !new RegExp(name.source).test(label))
      return false;
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    return !control.disabled && control.contains(onTop);
  });
  if (!control) return null;
  const before = document.body.innerHTML;
  if (action === "press") control.click();
  if (action === "submit") control.form?.requestSubmit();
  if (action === "fill") {
    const options = [...control.querySelectorAll("option")];
    const value = control.matches("select") ? options.find((o) => o.text === text)?.value : text;
    if (value === undefined) return null;
    control.value = value;
    for (const type of ["input", "change"])
      control.dispatchEvent(new Event(type, { bubbles: true }));
  }
  // A worker answers a press. The next step must not act on the screen as it was.
  const end = Date.now() + (action === "press" ? 10_000 : 0);
  do await new Promise((done) => setTimeout(done, 20));
  while (before === document.body.innerHTML && Date.now() < end);
  return { value: control.value };
}
