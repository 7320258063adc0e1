/** `#/race/puzzles`: the list of scheduler puzzles, and each one to break and to mend. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { openBrowserStore } from "../../core/web/browser-store.ts";
import { Speech } from "../../core/web/fox.tsx";
import { useKeys } from "../../core/web/keys.ts";
import { useStore } from "../../core/web/load.ts";
import { Page, useFocus, useInView } from "../../core/web/page.tsx";
import { Share } from "../../core/web/share.tsx";
import {
  ASSUMPTIONS,
  askFox,
  INVITATION,
  type PuzzleRun,
  playMove,
  startRun,
  viewRun,
} from "../modes/puzzle.ts";
import {
  milestone,
  type PuzzleProgress,
  progressLine,
  reach,
  readProgress,
} from "../modes/puzzle-progress.ts";
import { type Fix, PUZZLES, type SchedulerPuzzle } from "../rules/puzzles/puzzles.ts";
import { PuzzleBoard } from "./puzzle-board.tsx";
import { TABS } from "./settings.ts";

const LIST = "#/race/puzzles";
const milestones = openBrowserStore("puzzles", milestone);

/** The named puzzle, or else the list. */
export function Puzzles({ name }: { readonly name?: string }): JSX.Element {
  const progress = useStore(milestones, () => readProgress(milestones));
  const [isMending, setMending] = useState(false);
  const puzzle = PUZZLES.find((puzzle) => puzzle.name === name);
  return (
    <Page title="Merkle Race" tabs={TABS} current={LIST} wide={puzzle !== undefined}>
      {!puzzle ? (
        progress && <PuzzleList progress={progress} />
      ) : isMending ? (
        <Mend puzzle={puzzle} />
      ) : (
        <Break
          puzzle={puzzle}
          wasBroken={progress?.[puzzle.name] !== undefined}
          mend={() => setMending(true)}
        />
      )}
    </Page>
  );
}

function PuzzleList({ progress }: { progress: PuzzleProgress }): JSX.Element {
  return (
    <>
      <Speech mood="smug">{INVITATION}</Speech>
      <ol class="puzzle-list">
        {PUZZLES.map(({ name, title }, index) => (
          <li key={name}>
            <a class={`button ${progress[name] ?? ""}`} href={`${LIST}/${name}`}>
              <b>{index + 1}</b> <span>{title}</span> <small>{progress[name]}</small>
            </a>
          </li>
        ))}
      </ol>
      <Share label="Your progress, to hand in" text={progressLine(progress)} />
    </>
  );
}

function Break(props: { puzzle: SchedulerPuzzle; wasBroken: boolean; mend(): void }): JSX.Element {
  const { puzzle, wasBroken, mend } = props;
  const [run, setRun] = useState(() => startRun(puzzle));
  const [refusal, setRefusal] = useState<string>();
  const view = viewRun(run);
  const play = (move: string) => {
    const next = playMove(run, move);
    setRefusal(next.ok ? undefined : next.message);
    if (next.ok) setRun(next.value);
    if (next.ok && viewRun(next.value).isBroken)
      reach(milestones, { puzzle: puzzle.name, stage: "broken" });
  };
  useKeys((key) => /[123our]/i.test(key) && play(key));
  return (
    <>
      <div class="puzzle-head">
        <h2>
          {PUZZLES.indexOf(puzzle) + 1}. {puzzle.title}
        </h2>
        <p>{puzzle.setting}</p>
        <p class="goal">
          <b>Goal:</b> {puzzle.goal}
        </p>
      </div>
      <PuzzleBoard view={view} onStep={play} />
      <Narration
        run={run}
        text={
          refusal ?? (run.steps.length > 0 ? undefined : "Tap a thread to run its marked line.")
        }
      >
        <button type="button" data-repeats onClick={() => play("undo")}>
          Undo
        </button>
        <button type="button" onClick={() => play("restart")}>
          Restart
        </button>
        {(wasBroken || view.isBroken) && (
          <button type="button" class={view.isBroken ? "primary" : "plain"} onClick={mend}>
            Mend it
          </button>
        )}
      </Narration>
    </>
  );
}

function Mend({ puzzle }: { puzzle: SchedulerPuzzle }): JSX.Element {
  const [run, setRun] = useState(() => startRun(puzzle));
  const heading = useFocus<HTMLHeadingElement>();
  const [tried] = run.fixes;
  const fixes = useInView<HTMLDivElement>(tried);
  const fox = tried && askFox(run);
  const schedule = fox?.schedule;
  const taken = run.steps.length;
  const next = PUZZLES[PUZZLES.indexOf(puzzle) + 1];
  const show = (steps: number) => setRun({ ...run, steps: schedule?.slice(0, steps) ?? [] });
  const choose = (fix: Fix) => {
    const fixed = startRun(puzzle, [fix]);
    setRun(fixed);
    if (!askFox(fixed).schedule) reach(milestones, { puzzle: puzzle.name, stage: "mended" });
  };
  return (
    <>
      <div class="puzzle-head">
        <h2 ref={heading} tabIndex={-1}>
          Mend it: {puzzle.title.toLowerCase()}
        </h2>
        <div ref={fixes} class="row">
          {puzzle.fixes.map((fix) => (
            <button
              key={fix.name}
              type="button"
              aria-pressed={fix === tried}
              onClick={() => choose(fix)}
            >
              {fix.label}
            </button>
          ))}
        </div>
        <Speech mood={!fox ? "calm" : schedule ? "smug" : "worried"}>
          {fox?.remark ?? "Pick a fix, and I shall try every schedule on it."}
        </Speech>
      </div>
      <PuzzleBoard view={viewRun(run)} />
      {schedule && (
        <Narration run={run}>
          <button type="button" data-repeats onClick={() => show(Math.max(0, taken - 1))}>
            Back
          </button>
          {taken < schedule.length ? (
            <button type="button" class="primary" data-repeats onClick={() => show(taken + 1)}>
              Show step {taken + 1} of {schedule.length}
            </button>
          ) : (
            <button type="button" onClick={() => heading.current?.focus()}>
              Try another fix
            </button>
          )}
        </Narration>
      )}
      {fox && !schedule && (
        <section class="card stack tight mend-proof">
          <p>
            <b class="good">Why it works.</b> {puzzle.cure}
          </p>
          <a class="button primary" href={next ? `${LIST}/${next.name}` : LIST}>
            {next ? "Next puzzle" : "See your progress"}
          </a>
          <h3>The proof assumes</h3>
          <ul class="quiet">
            {ASSUMPTIONS.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

/** What the last step did and how the run ended, which stay in view; then every step so far. */
function Narration(props: {
  run: PuzzleRun;
  text?: string;
  children: ComponentChildren;
}): JSX.Element {
  const { narration, conclusion, isBroken } = viewRun(props.run);
  const [outcome, ...why] = conclusion;
  return (
    <>
      <div class="card narration">
        <div role="status">
          <p>{props.text ?? narration}</p>
          {outcome && (
            <p>
              <b class={isBroken ? "bad" : undefined}>{outcome}</b> {why.join(" ")}
            </p>
          )}
        </div>
        <div class="row">{props.children}</div>
      </div>
      <ol class="steps-taken quiet" aria-label="The steps so far">
        {props.run.steps.map(({ story }, index) => (
          <li key={index}>{story}</li>
        ))}
      </ol>
    </>
  );
}
