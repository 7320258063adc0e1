/** A puzzle's program: its shared variables, and a card for each thread. */
import type { JSX } from "preact";
import { useInView } from "../../core/web/page.tsx";
import { belongingsOf, keyFor, labelFor, obstacleTo, type PuzzleView } from "../modes/puzzle.ts";
import "./puzzle.css";

/** The board. With `onStep`, a tap anywhere on a thread runs its next line. */
export function PuzzleBoard({
  view: { state, choices, lastThread },
  onStep,
}: {
  readonly view: PuzzleView;
  onStep?(choice: string): void;
}): JSX.Element {
  // Only the fox's steps scroll the page: the player's would move it under their finger.
  const board = useInView<HTMLDivElement>(!onStep && lastThread && JSON.stringify(state));
  return (
    <div ref={board} class="program">
      <ul class="variables" aria-label="Shared variables">
        {state.variables.map(({ type, name, isNew }) => {
          const value = JSON.stringify(state.shared[name]);
          return (
            <li key={name} class={isNew ? "new" : undefined}>
              {type} {name} = <b key={value}>{value}</b>
            </li>
          );
        })}
      </ul>
      <div class="threads">
        {state.threads.map((thread, index) => {
          const { name, lines, next } = thread;
          const [step, oldStep] = choices.filter((step) => step.thread === name);
          return (
            <section key={name} class={name === lastThread ? "thread ran" : "thread"}>
              <h3>
                {onStep ? (
                  <button
                    type="button"
                    data-repeats
                    aria-disabled={!step}
                    onClick={() => onStep(name)}
                  >
                    <kbd>{index + 1}</kbd> Run the {name}
                  </button>
                ) : (
                  `The ${name}`
                )}
              </h3>
              <ol>
                {lines.map(({ text, depth, isNew }, line) => (
                  <li
                    key={line}
                    class={isNew ? "new" : undefined}
                    aria-current={line === next && !state.ending ? "step" : undefined}
                  >
                    {"  ".repeat(depth) + text}
                  </li>
                ))}
              </ol>
              <p>
                {belongingsOf(thread).join(" · ")} <b>{obstacleTo(state, thread)}</b>
              </p>
              {onStep && oldStep && (
                <button type="button" class="old-value" onClick={() => onStep(oldStep.choice)}>
                  <kbd>{keyFor(oldStep)}</kbd> {labelFor(oldStep)}
                </button>
              )}
            </section>
          );
        })}
      </div>
    </div>
  );
}
