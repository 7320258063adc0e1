/** The player asks, and the fox answers. */
import type { JSX } from "preact";
import type { AskerView, AskSetup } from "../../play/twenty/ask.ts";
import { AgainButton, GiveUpButton } from "../parts/again.tsx";
import { Choice, LineForm } from "../parts/forms.tsx";
import type { Mood } from "../parts/fox.tsx";
import { Problem } from "../parts/page.tsx";
import { useRound } from "../rounds/use-round.ts";
import { randomHex, useSettings } from "../storage/saved.ts";
import { Frame, keyOf, type ModeProps } from "./frame.tsx";
import { Question, Transcript, Turns } from "./steps.tsx";

/** A round of "You ask". */
export function AskScreen({ place, chooseAgain }: ModeProps): JSX.Element {
  const [{ host }, choose] = useSettings<Pick<AskSetup, "host">>("settings/asking", {
    host: "fair",
  });
  const round = useRound("ask", keyOf(place), () => ({
    seed: randomHex(),
    deck: place.deck,
    host,
  }));
  const { view, move } = round;
  const settings = (
    <Choice
      label="Host of the next round"
      value={host ?? "fair"}
      options={[
        ["fair", "fair"],
        ["greedy", "greedy"],
      ]}
      onChoose={(name) => choose({ host: name as typeof host })}
    />
  );
  if (!view) return <Frame place={place} round={round} settings={settings} children={null} />;
  const [mood, aside, line] = speechOf(view);
  return (
    <Frame place={place} round={round} settings={settings}>
      <Turns used={view.steps.length} of={view.steps.length + view.turnsLeft} />
      <Question mood={mood} aside={aside} line={line} item={view.item} />
      {view.status === "playing" ? (
        <div class="stack tight finder">
          <LineForm
            label="Your question or guess"
            button="Ask"
            onSubmit={(text) => move({ type: "say", text })}
          />
          <Problem text={round.problem} />
          {view.offers.map((offer, index) => (
            <button
              key={offer}
              type="button"
              onClick={() => move({ type: "say", text: `${index + 1}` })}
            >
              {offer}
            </button>
          ))}
          <div class="row centred">
            <button type="button" class="plain" onClick={() => move({ type: "list" })}>
              Show every question
            </button>
            <GiveUpButton onAgreed={() => move({ type: "giveUp" })} />
          </div>
        </div>
      ) : (
        <div class="row centred">
          <AgainButton onClick={chooseAgain ?? round.restart} />
        </div>
      )}
      <Transcript lines={view.transcript} />
    </Frame>
  );
}

function speechOf({
  status,
  item,
  transcript,
  deck,
}: AskerView): [Mood, aside: string, line: string] {
  if (status === "won") return ["worried", "You win.", `Yes, it is ${item?.spoken}!`];
  if (status === "lost") return ["pleased", "You lose.", `It was ${item?.spoken}.`];
  const last = transcript.at(-1);
  if (!last) return ["calm", "Your turn to ask.", `I am thinking of ${deck.subject}.`];
  const { question, answer } = last;
  return [
    answer === "yes" ? "calm" : "smug",
    question,
    `${answer.charAt(0).toUpperCase()}${answer.slice(1)}.`,
  ];
}
