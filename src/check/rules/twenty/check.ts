/** Checks a guessing game: thinks of each item of the deck in turn, and answers as the deck does. */
import { isAscii } from "../../../core/text/letters.ts";
import { count, grouped, quoted, series } from "../../../core/text/phrases.ts";
import { type Deck, type Item, saysYes } from "../../../twenty/rules/deck.ts";
import {
  breakdown,
  crash,
  type Finding,
  firstOfEachKind,
  found,
  type Kind,
  lastWords,
  linesOf,
  type Report,
} from "../finding.ts";
import { converse, type Dialogue, type Subject } from "../program.ts";
import { likelyLines, promptOf } from "../prompts.ts";
import { type DeckReader, deckReader, wordsOf } from "./reading.ts";
import { strangerTo } from "./stranger.ts";

/** What a guessing game is checked with. */
export interface TwentyCheck {
  readonly deck: Deck;
  /** Hears how many items have been played. */
  readonly onProgress?: (played: number) => void;
}

/** Yes and no, as a program wants them typed. */
type Spelling = readonly [yes: string, no: string];

const SPELLINGS: readonly Spelling[] = [
  ["y", "n"],
  ["yes", "no"],
  ["Y", "N"],
  ["true", "false"],
  ["1", "0"],
];

const STUMPED =
  /stump|(?:don't|do not) know|give up|no idea|\bno (?:such|match)|not found|(?:can't|cannot|couldn't|could not) (?:find|guess|think)/i;

/** After this many unreadable items, and no other, the rest are not tried. */
const MOST_UNREADABLE = 3;
const MOST_GREETINGS = 6;

/** How the round for one item went. */
interface ItemRound {
  readonly finding?: Finding;
  /** The words of its last line, if it ended. */
  readonly ending?: string;
  /** The words that led up to the right name. */
  readonly lead?: string;
  readonly hasExited?: boolean;
  /** Whether it never came to a question of the deck. */
  readonly isUnasked?: boolean;
  /** The accusation to make if other rounds show that a name belongs here. */
  readonly nameless?: Finding;
}

/** Checks a program. */
export async function checkTwenty(subject: Subject, check: TwentyCheck): Promise<Report> {
  const { items } = check.deck;
  const reader = deckReader(check.deck);
  const play = (item: Item, spelling?: Spelling) =>
    converse(
      subject,
      async (dialogue) => {
        await greet(dialogue, subject, reader);
        return playItem(dialogue, check.deck, reader, item, spelling);
      },
      ({ finding }) => finding !== undefined,
    );
  const playAll = async (spelling?: Spelling) => {
    const rounds: ItemRound[] = [];
    for (const item of items) {
      const round = await play(item, spelling);
      rounds.push(round);
      check.onProgress?.(rounds.length);
      const isLost = rounds.every(({ finding }) => finding?.kind === "unreadable");
      const isStillborn = round.isUnasked && rounds.length === 1;
      if (
        round.finding?.kind === "hang" ||
        isStillborn ||
        (isLost && rounds.length >= MOST_UNREADABLE)
      )
        break;
    }
    return rounds;
  };

  let rounds = await playAll();
  let words: Spelling | undefined;
  // A program that wants "yes" may take "y" for no, or refuse it. Then every round ends alike.
  const failed = items.filter((_, i) => rounds[i]?.finding?.typed.length).slice(0, 2);
  const isDeaf = new Set(rounds.map(({ ending }) => ending)).size === 1 && rounds.length > 1;
  for (const spelling of isDeaf && failed.length > 0 ? SPELLINGS.slice(1) : []) {
    let works = true;
    for (const item of failed) works &&= !(await play(item, spelling)).finding;
    if (!works) continue;
    [rounds, words] = [await playAll(spelling), spelling];
    break;
  }

  const right = rounds.filter(({ finding }) => !finding).length;
  const leads = [...new Set(rounds.flatMap(({ lead }) => lead ?? []))];
  const wantsName = ({ ending = "", hasExited }: ItemRound) =>
    right > 0 && (hasExited || leads.some((lead) => ending.includes(lead)));
  const all = rounds.flatMap(
    (round) => (wantsName(round) && round.nameless) || round.finding || [],
  );
  const stranger = right > 0 ? strangerTo(check.deck) : undefined;
  const stumped = stranger && (await play(stranger, words)).finding;
  if (stumped?.kind === "crash")
    all.push({
      ...stumped,
      item: undefined,
      message: `${stumped.message} When no item fits, it should say that it is stumped.`,
    });
  const firsts = firstOfEachKind(all);
  return {
    findings: all.filter((finding) => finding.kind === "wrong-item" || firsts.includes(finding)),
    summary: `Played ${grouped(rounds.length)} of ${count(items.length, "item")}: ${grouped(right)} ended on the right name.`,
    marks: [],
    hasStarted: rounds.some(({ isUnasked }) => !isUnasked),
  };
}

/** Gets past whatever a program asks before its first question. */
async function greet(
  dialogue: Dialogue,
  { input, file }: Subject,
  reader: DeckReader,
): Promise<void> {
  for (const line of input ?? []) if (dialogue.last.state === "waiting") await dialogue.type(line);
  for (let last = "", tries = 0, i = 0; i < MOST_GREETINGS; i++) {
    const { text, state } = dialogue.last;
    const likely =
      state === "waiting" && !reader.question(text) ? likelyLines(text, file) : undefined;
    tries = promptOf(text) === last ? tries + 1 : 0;
    last = promptOf(text);
    const line = likely?.isSure ? likely.lines[tries] : undefined;
    if (line === undefined) return;
    await dialogue.type(line);
  }
}

async function playItem(
  dialogue: Dialogue,
  deck: Deck,
  reader: DeckReader,
  item: Item,
  spelling?: Spelling,
): Promise<ItemRound> {
  const thinking = `With ${quoted(item.name)} in mind`;
  const fault = (kind: Kind, problem: string) => ({
    ...found(kind, `${thinking}, ${problem}`, dialogue),
    item: item.name,
  });
  const isTwin = (other: Item) =>
    deck.questions.every((_, i) => saysYes(other, i) === saysYes(item, i));
  const asked: number[] = [];
  const offered = new Set<Item>();
  let wrong: ItemRound | undefined;
  let words = spelling;

  const start = dialogue.typed.length;
  for (;;) {
    const { text, state, failure } = dialogue.last;
    const when = `${thinking}, after ${count(asked.length, "answer")}`;
    const broken = breakdown(dialogue, when);
    const question = state === "waiting" ? reader.question(text) : undefined;
    if (question) {
      const repeats = asked.filter((index) => index === question.index).length;
      if (repeats > 2) {
        const problem = `it keeps asking ${quoted(deck.questions[question.index] ?? "")}`;
        // An answer that is understood leads on to another question.
        const isHeard = new Set(dialogue.typed.slice(start, -repeats)).size > 1;
        return {
          finding: isHeard
            ? fault("hang", `${problem}.`)
            : fault("unreadable", `${problem}. Let it take y and n as answers.`),
        };
      }
      words ??= SPELLINGS.find((pair) =>
        pair.every((word) => question.prompt.includes(` ${word} `)),
      );
      asked.push(question.index);
      await dialogue.type((words ?? ["y", "n"])[saysYes(item, question.index) ? 0 : 1]);
      continue;
    }
    if (asked.length === 0 && deck.items.length > 1) {
      const problem = `no question of the deck ended its output: it printed ${lastWords(text)}. Name the deck that it reads with --deck, and give any lines that it wants first with --input.`;
      return {
        finding: broken ?? (failure ? crash(dialogue, when) : fault("unreadable", problem)),
        isUnasked: true,
      };
    }
    if (broken) return wrong ?? { finding: { ...broken, item: item.name } };

    if (state === "waiting" && text.trim() === "" && asked.length > 1 && !wrong)
      return { finding: fault("hang", "it printed nothing, and went on waiting for input.") };

    const named = reader.items(text).filter((other) => !offered.has(other));
    const ending = wordsOf(text);
    const rivals = named.filter((other) => !isTwin(other));
    const conflict = (other: Item) => asked.find((i) => saysYes(other, i) !== saysYes(item, i));
    if (named.length > rivals.length) {
      // A name such as "game" may be an ordinary word of the sentence, but a list is no answer.
      if (rivals.length <= 2 && rivals.every((other) => conflict(other) !== undefined))
        return { ending, lead: leadTo(item, ending) };
      return {
        ending,
        finding: fault(
          "unreadable",
          `it named ${count(named.length, "item")} at the end. Print only the one that it settles on.`,
        ),
      };
    }
    const [rival] = rivals;
    if (!rival) return wrong ?? { ending, ...withoutName(dialogue, item, when, fault) };
    const index = conflict(rival);
    const reason =
      index === undefined
        ? "It stopped before asking what tells them apart."
        : `The answer to ${quoted(deck.questions[index] ?? "")} was ${saysYes(item, index) ? "yes" : "no"}, which rules out ${quoted(rival.name)}.`;
    wrong = {
      ending,
      finding: fault(
        "wrong-item",
        `it ended on ${series(
          rivals.slice(0, 3).map(({ name }) => quoted(name)),
          "and",
        )}. ${reason}`,
      ),
    };
    // A program that asks "Is it a bat?" may play on after a no.
    if (state !== "waiting" || /again/i.test(linesOf(text).at(-1) ?? "")) return wrong;
    for (const other of rivals) offered.add(other);
    await dialogue.type(words?.[1] ?? "n");
  }
}

/** The two words before an item's name, such as "thinking of". */
function leadTo(item: Item, words: string): string | undefined {
  const place = words.indexOf(wordsOf(item.name));
  return / \S+ \S+ $/.exec(words.slice(0, place + 1))?.[0];
}

/** A round whose last reply holds neither a question nor a name. */
function withoutName(
  dialogue: Dialogue,
  item: Item,
  when: string,
  fault: (kind: Kind, problem: string) => Finding,
): ItemRound {
  const { text, state, failure } = dialogue.last;
  if (STUMPED.test(text))
    return { finding: fault("wrong-item", "it gave up, though the item is in the deck.") };
  if (failure) return { finding: { ...crash(dialogue, when), item: item.name } };
  const problem = `it printed ${lastWords(text)}, which has no question or name of the deck.`;

  return {
    finding: fault("unreadable", `${problem} Print them as the deck spells them.`),
    hasExited: state === "exited",
    // A name outside ASCII may only have been printed in another encoding.
    nameless: isAscii(item.name) ? fault("wrong-item", problem) : undefined,
  };
}
