/** `#/race/calculator`: every hash of four words, and a check of a root worked out elsewhere. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LineForm } from "../../core/web/forms.tsx";
import { Page, useInView } from "../../core/web/page.tsx";
import { adviceOnRoot } from "../rules/commentary.ts";
import { hashesSoFar } from "../rules/growing-tree.ts";
import { TABS, useRaceSettings } from "./settings.ts";
import { Tree } from "./tree.tsx";
import { WordFields } from "./words.tsx";

/** The calculator. */
export function Calculator(): JSX.Element {
  const [{ words }, choose] = useRaceSettings();
  const trimmed = words.map((word) => word.trim());
  const recipes = [
    ...trimmed.map((word) => `“${word}”`),
    "H0 then H1",
    "H2 then H3",
    "H4 then H5: the root",
  ];
  const rows = hashesSoFar(trimmed).map((hash, number) => ({ hash, number }));
  return (
    <Page title="Merkle Race" tabs={TABS}>
      <p class="centred">Change a word, and watch the hashes above it change, up to the root.</p>
      <Tree words={trimmed}>
        <WordFields words={words} onWords={(words) => choose({ words })} />
      </Tree>
      <RootCheck key={trimmed.join()} words={trimmed} />
      <dl class="card hashes">
        {rows.map(({ hash, number }) => (
          <div key={number}>
            <dt>
              <b>H{number}</b> = SHA-256 of {recipes[number]}
            </dt>
            <dd>
              <code>{hash}</code>
            </dd>
          </div>
        ))}
      </dl>
      <p class="quiet">
        A parent is the hash of its children’s hex digits, written one after the other. Any SHA-256
        calculator gives the same.
      </p>
    </Page>
  );
}

function RootCheck({ words }: { words: readonly string[] }): JSX.Element {
  const [sentences, setSentences] = useState<readonly string[]>();
  const outcome = useInView<HTMLDivElement>(sentences);
  const check = (root: string) => setSentences(adviceOnRoot(root, words));
  return (
    <section class="card stack tight root-check">
      <LineForm label="Did you get another root? Paste it" button="Check" onSubmit={check} />
      <div ref={outcome} class="stack tight" role="status" hidden={!sentences}>
        {sentences?.length === 0 && <b class="good">✓ That is the root.</b>}
        {sentences?.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
    </section>
  );
}
