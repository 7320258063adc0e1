/** Finds the board in a program's output, among gallows, lists of guesses and debugging. */
import { at } from "../../../core/lists.ts";
import { BLANK, lettersOf, normalise } from "../../../core/text/letters.ts";
import { LONGEST_LINE, linesOf } from "../finding.ts";

/** Something that looks like a board. */
export interface Board {
  /** A letter or `BLANK` for each place. */
  readonly cells: readonly string[];
  /** What the program prints for a blank. */
  readonly blank: string;
  /** What stands between its places. */
  readonly gap: string;
  /** The last word before it on its line, as in "Secret: -a--". */
  readonly label: string;
  /** Whether a count or a list follows it, as one follows each family in debugging output. */
  readonly hasTally: boolean;
  readonly line: string;
}

/** Reads the boards of one round, and learns from each how the next will look. */
export interface BoardReader {
  /** The board after the last of `guesses`, if the output has one. */
  read(text: string, before: readonly string[], guesses: readonly string[]): Board | undefined;
  /** Whether a board was ever chosen over a different one that would have done as well. */
  hasChosen(): boolean;
}

const USUAL_BLANKS = ["_", "-", "*"];
/** These are also punctuation and ornament, so they count only if there is no usual board. */
const RARE_BLANKS = ["__", ..."?.•·□■☐◻▢○#~–—＿"];

const EMPTY_BOX = /\[ \]|\( \)/g;
const GAP = /^[ \t,'"|[\]()]{1,4}$/;

/** The empty boards that open a round: those with one of some lengths. */
export function emptyBoards(text: string, lengths: readonly number[]): Board[] {
  const drawnWith = (blanks: readonly string[]) =>
    boardsIn(
      text,
      blanks.filter((blank) => text.includes(blank) || blank === BLANK),
      (cells) => !hasLetter(cells) && lengths.includes(cells.length),
    ).filter(
      ({ cells, blank, line }) =>
        !isBanner(line, blank) && !(blank === "." && cells.length === 3 && line.includes("...")),
    );
  const usual = drawnWith(USUAL_BLANKS);
  return usual.some(({ label }) => label) ? usual : [...usual, ...drawnWith(RARE_BLANKS)];
}

/** Whether a line is a title between two rules, as "*** Hangman ***" is. */
function isBanner(line: string, blank: string): boolean {
  return line.trim().startsWith(blank) && line.trim().endsWith(blank) && /\p{L}{2}/u.test(line);
}

/** Whether a board is unlikely to be a rule or a part of the gallows. */
export function isEvident({ label, gap, blank }: Board): boolean {
  return label !== "" || (gap !== "" && blank === BLANK);
}

/** The boards in some output that show both letters and blanks. */
export function partBoards(text: string, like: readonly Board[]): Board[] {
  return boardsIn(
    text,
    blanksOf(like),
    (cells) => hasLetter(cells) && cells.includes(BLANK),
  ).filter((board) => like.some(({ label }) => label === board.label));
}

/** A reader for a round that opened with some empty boards, of which all but one are ornament. */
export function boardReader(opening: readonly Board[]): BoardReader {
  let models = opening;
  let hasChosen = false;
  const ornaments = new Set<string>();

  function read(text: string, before: readonly string[], guesses: readonly string[]) {
    const guess = guesses.at(-1);
    const isModelled = (board: Board) => models.some(({ label }) => label === board.label);
    const isTallyOdd = (board: Board) => board.hasTally && !models.some(({ hasTally }) => hasTally);
    const isLabelled = models.some(({ label }) => label !== "");
    const sized = boardsIn(
      text,
      blanksOf(models),
      (cells) => cells.length === before.length,
    ).filter(({ line }) => !ornaments.has(line));
    const guessed = sized.filter(
      (board) =>
        board.cells.every((cell) => cell === BLANK || guesses.includes(cell)) &&
        // A list of guesses looks like a full board.
        (board.cells.includes(BLANK) || isModelled(board)) &&
        !(isTallyOdd(board) && !isModelled(board) && models.length > 0),
    );
    const following = narrow(
      guessed.filter(({ cells }) =>
        cells.every((cell, i) => cell === before[i] || (before[i] === BLANK && cell === guess)),
      ),
      (board) => isModelled(board) && (board.label !== "" || !isLabelled),
      (board) => models.some(({ gap }) => gap === board.gap),
      (board) => !isTallyOdd(board),
      (board) => board.cells.includes(BLANK),
    );
    const hits = following.filter(({ cells }) => cells.some((cell) => cell === guess));
    // One hit beside an empty board is a hit beside a gallows. Several are a list of families.
    const isOneHit = new Set(hits.map(({ cells }) => cells.join(""))).size === 1;
    const board =
      (isOneHit && !hasLetter(before) ? hits : following).at(-1) ??
      sized.findLast((other) => other.cells.includes(BLANK) && isModelled(other));
    hasChosen ||= new Set(following.map(({ cells }) => cells.join(""))).size > 1;
    if (board && hasLetter(board.cells) && !hasLetter(before)) {
      models = [board, ...models.filter(({ blank, label }) => blank === board.blank && label)];
      for (const { cells, line } of sized) if (!hasLetter(cells)) ornaments.add(line);
    }
    return board;
  }
  return { read, hasChosen: () => hasChosen };
}

/** Whether a pattern shows any letter. */
export function hasLetter(cells: readonly string[]): boolean {
  return cells.some((cell) => cell !== BLANK);
}

function blanksOf(boards: readonly Board[]): readonly string[] {
  return boards.length > 0 ? [...new Set(boards.map(({ blank }) => blank))] : USUAL_BLANKS;
}

/** Applies each test in turn, unless no board passes it. */
function narrow(boards: Board[], ...tests: ((board: Board) => boolean)[]): Board[] {
  return tests.reduce((kept, test) => (kept.some(test) ? kept.filter(test) : kept), boards);
}

type Fits = (cells: readonly string[]) => boolean;

function boardsIn(text: string, blanks: readonly string[], fits: Fits): Board[] {
  return linesOf(text)
    .filter((line) => line.length <= LONGEST_LINE)
    .flatMap((line) =>
      blanks.flatMap((blank) =>
        boardsOnLine(normalise(line).replace(EMPTY_BOX, `[${BLANK}]`), blank, fits),
      ),
    );
}

/** Letters and blanks with nothing between them. */
interface Piece {
  readonly cells: readonly string[];
  readonly start: number;
  readonly end: number;
  /** The text between it and the piece before. */
  readonly gap: string;
}

function boardsOnLine(line: string, blank: string, fits: Fits): Board[] {
  const mark = blank.replace(/[*?.]/, "\\$&");
  const pieces: Piece[] = [];
  for (const { 0: text, index } of line.matchAll(new RegExp(`(?:[\\p{L}\\p{M}]|${mark})+`, "gu"))) {
    const gap = line.slice(pieces.at(-1)?.end ?? 0, index);
    const cells = lettersOf(text.replaceAll(blank, BLANK));
    pieces.push({ cells, start: index, end: index + text.length, gap });
  }
  const isCell = ({ cells }: Piece) => cells.length === 1;
  const gaps = new Set(pieces.map(({ gap }) => gap).filter((gap) => GAP.test(gap)));
  const runs = [
    ...pieces.map((piece) => [piece]),
    ...[...gaps].flatMap((gap) =>
      runsOf(pieces, (a, b) => b.gap === gap && isCell(a) && isCell(b)),
    ),
    // Some programs put a space beside a blank, but none beside a letter: "_ a_ _".
    ...runsOf(
      pieces,
      (a, b) => /^ {1,2}$/.test(b.gap) && [a.cells.at(-1), b.cells[0]].includes(BLANK),
    )
      .filter((run) => run.length > 1)
      .flatMap(withoutNeighbours),
  ];
  return runs
    .filter((run) => fits(cellsOf(run)))
    .map((run) => ({ run, start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 }))
    .sort((a, b) => a.start - b.start)
    .map(({ run, start, end }) => ({
      cells: cellsOf(run),
      blank,
      gap: run[1]?.gap ?? "",
      label:
        line
          .slice(0, start)
          .match(/\p{L}{2,}/gu)
          ?.at(-1) ?? "",
      hasTally: /^['"\]]*\s*(?:[:=(]|->|has|with)?\s*[\d[{]/.test(line.slice(end)),
      line,
    }));
}

function cellsOf(run: readonly Piece[]): readonly string[] {
  return run.length === 1 ? at(run, 0).cells : run.flatMap(({ cells }) => cells);
}

/** A run as it is, and without the word at either end, which may belong to the sentence around it. */
function withoutNeighbours(run: Piece[]): Piece[][] {
  const isWord = (piece?: Piece) => piece?.cells.includes(BLANK) === false;
  const starts = isWord(run[0]) ? [1, 0] : [0];
  const ends = isWord(run.at(-1)) ? [-1, run.length] : [run.length];
  return starts.flatMap((start) => ends.map((end) => run.slice(start, end)));
}

/** Cuts a line's pieces wherever two neighbours do not join. */
function runsOf(pieces: readonly Piece[], joins: (a: Piece, b: Piece) => boolean): Piece[][] {
  const runs: Piece[][] = [];
  for (const piece of pieces) {
    const previous = runs.at(-1)?.at(-1);
    if (previous && joins(previous, piece)) runs.at(-1)?.push(piece);
    else runs.push([piece]);
  }
  return runs;
}
