/** How Twenty Questions works: the sorted table narrowing, beside the smart guesser's odds. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { unwrap } from "../../core/errors.ts";
import { at } from "../../core/lists.ts";
import { count } from "../../core/text/phrases.ts";
import {
  answerClassic,
  type ClassicRound,
  startClassic,
  viewClassic,
} from "../rules/classic/search.ts";
import { saysYes } from "../rules/deck.ts";
import { odds, replaySmart } from "../rules/smart/round.ts";
import { DECK, TRAITS } from "./figure-deck.ts";
import { Turns } from "./steps.tsx";

/** The page. */
export function HowTwenty(): JSX.Element {
  const [answers, setAnswers] = useState<readonly ("yes" | "no")[]>([]);
  const question = DECK.questions[answers.length];
  const classic = answers.reduce(
    (round, answer) =>
      viewClassic(round).status === "asking" ? unwrap(answerClassic(round, answer)) : round,
    startClassic(DECK),
  );
  const steps = answers.map((answer, i) => ({ question: at(DECK.questions, i), answer }));
  const chances = odds(replaySmart({ deck: DECK, seed: "figure" }, steps), DECK.items.length);
  return (
    <>
      <div class="prose stack">
        <h2>Two ways to guess</h2>
        <p>
          Think of one of the animals below, and answer for it. Then start again, and get the first
          answer wrong on purpose.
        </p>
        <section class="card stack tight centred" aria-label="Try it">
          <Turns used={answers.length} of={TRAITS.length} />
          <p class="lead" role="status">
            {question ?? `The smart guesser says ${chances[0]?.item}.`}
          </p>
          <div class="row centred">
            {(["yes", "no"] as const).map((answer) => (
              <button
                key={answer}
                type="button"
                class="primary"
                disabled={!question}
                onClick={() => setAnswers([...answers, answer])}
              >
                {answer === "yes" ? "Yes" : "No"}
              </button>
            ))}
            <button type="button" onClick={() => setAnswers([])}>
              Start again
            </button>
          </div>
        </section>
      </div>
      <div class="beside">
        <Sorted round={classic} />
        <section class="card stack tight">
          <h3>Smart: weigh the odds</h3>
          <p>
            No answer rules an animal out. It only makes those that disagree less likely, so later
            answers can overturn a mistake. In a real round it asks whichever question it expects to
            tell it most.
          </p>
          <ul class="odds">
            {classic.deck.items.map(({ name }) => {
              const percent = 100 * (chances.find(({ item }) => item === name)?.chance ?? 0);
              return (
                <li key={name}>
                  <span>{name}</span>
                  <div>
                    <i style={{ width: `${percent}%` }} />
                  </div>
                  <b>{percent < 1 ? "<1" : Math.round(percent)}%</b>
                </li>
              );
            })}
          </ul>
        </section>
      </div>
      <div class="row centred">
        <a class="button primary" href="#/twenty">
          Play Twenty Questions
        </a>
      </div>
    </>
  );
}

function Sorted({ round: { deck, start, end } }: { round: ClassicRound }): JSX.Element {
  const outcome = [
    "No row is left: it is stumped.",
    `It has settled on ${deck.items[start]?.name}.`,
  ][end - start];
  return (
    <section class="card stack tight">
      <h3>Classic: narrow a sorted table</h3>
      <p>
        Sorted by each column in turn, the rows that agree with you are always side by side. A
        binary search finds where no turns to yes, and the rest is dropped for good.
      </p>
      <table class="sorted">
        <thead>
          <tr>
            <td />
            {TRAITS.map(([heading]) => (
              <th key={heading} scope="col">
                <span>{heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {deck.items.map((item, row) => (
            <tr key={item.name} class={row >= start && row < end ? "left" : "dropped"}>
              <th scope="row">{item.name}</th>
              {TRAITS.map(([heading], column) => (
                <td key={heading}>{saysYes(item, column) ? "y" : "n"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p role="status">
        <b>{outcome ?? `${count(end - start, "row")} left.`}</b>
      </p>
    </section>
  );
}
