/** How the race works: a leaf and its proof, and why a grab must be one step. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { unwrap } from "../../core/errors.ts";
import { at } from "../../core/lists.ts";
import { Choice, Toggle } from "../../core/web/forms.tsx";
import { merkleProof, verifyProof } from "../../merkle/rules/proof.ts";
import { merkleRoot } from "../../merkle/rules/root.ts";
import { SPANS } from "../rules/growing-tree.ts";
import { grab, offer, startRace } from "../rules/race.ts";
import { Tree } from "./tree.tsx";
import { FIRST_WORDS, WordFields } from "./words.tsx";

const PUBLISHED = merkleRoot(FIRST_WORDS);

/** The page. */
export function HowRace(): JSX.Element {
  return (
    <>
      <h2>One hash for many words</h2>
      <p>
        A hash is a short fingerprint of some text. Hash each word, then each pair of hashes, and
        one <b>root</b> is left that depends on them all. To prove that a word is in the tree, you
        need only the hashes beside its path to the root.
      </p>
      <ProofFigure />
      <h2>Why a grab is one step</h2>
      <p>
        To grab a word, a thread must look in the slot and then empty it. If another thread can run
        between those two, both see the word and both take it. So one thread owns the slot, and does
        both at once for whoever asks first.
      </p>
      <GrabFigure />
      <div class="row centred">
        <a class="button primary" href="#/race">
          Run the race
        </a>
        <a class="button" href="#/race/puzzles">
          Be the scheduler
        </a>
      </div>
    </>
  );
}

function ProofFigure(): JSX.Element {
  const [words, setWords] = useState(FIRST_WORDS);
  const [index, setIndex] = useState(2);
  const proof = merkleProof(words, index);
  const [sibling, uncle] = [index ^ 1, index < 2 ? 5 : 4];
  const marks = SPANS.map(([start, end], node) =>
    start <= index && index < end
      ? "path"
      : node === sibling || node === uncle
        ? "proof"
        : undefined,
  );
  const holds = verifyProof(proof, PUBLISHED);
  const change = (changed: string[]) => {
    setIndex(
      Math.max(
        0,
        changed.findIndex((word, i) => word !== words[i]),
      ),
    );
    setWords(changed);
  };
  return (
    <section class="card stack" aria-label="A tree to change">
      <p>
        The root <code>{PUBLISHED.slice(0, 6)}</code> has been published. Change a letter, and watch
        its path.
      </p>
      <Tree words={words} marks={marks}>
        <WordFields words={words} onWords={change} />
      </Tree>
      <Choice
        label="Follow the proof of"
        value={`${index}`}
        options={words.map((word, i) => [`${i}`, `Word ${i + 1}: ${word}`])}
        onChoose={(index) => setIndex(Number(index))}
      />
      <p role="status">
        Hash “{words[index]}”, join it to H{sibling} (<code>{at(proof.path, 0).slice(0, 6)}</code>)
        and hash, then join that to H{uncle} (<code>{at(proof.path, 1).slice(0, 6)}</code>) and
        hash.{" "}
        <b class={holds ? "good" : "bad"}>
          {holds
            ? "✓ That gives the published root."
            : "✗ That is not the published root: something was changed."}
        </b>
      </p>
      <button type="button" disabled={holds} onClick={() => setWords(FIRST_WORDS)}>
        Put the words back
      </button>
    </section>
  );
}

function GrabFigure(): JSX.Element {
  const [isOneStep, setOneStep] = useState(false);
  const before = unwrap(offer(startRace(PUBLISHED), "fox", 0));
  const builder = unwrap(grab(before, "builder", 3));
  // In two steps, the rogue acts on the slot as it saw it, before the builder emptied it.
  const rogue = grab(isOneStep ? builder.race : before, "rogue", 3);
  const rogueGets = rogue.ok ? `takes “${rogue.value.word}” too` : "finds the slot empty";
  const steps = isOneStep
    ? [`The builder looks and takes “${builder.word}”.`, `The rogue ${rogueGets}.`]
    : [
        `The builder looks, and sees “${builder.word}”.`,
        `The rogue looks, and sees “${before.slot?.word}”.`,
        "The builder takes it.",
        `The rogue ${rogueGets}.`,
      ];
  return (
    <section class="card stack tight" aria-label="Two threads, one word">
      <Toggle label="Look and take in one step" on={isOneStep} onToggle={setOneStep} />
      <div class="stack tight" role="status">
        <ol class="interleaving">
          {steps.map((step) => (
            <li key={step} class={step.includes("rogue") ? "rogue" : undefined}>
              {step}
            </li>
          ))}
        </ol>
        <b class={rogue.ok ? "bad" : "good"}>
          {rogue.ok ? "✗ One word, grabbed twice." : "✓ One word, grabbed once."}
        </b>
      </div>
    </section>
  );
}
