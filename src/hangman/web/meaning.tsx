/** The meaning of a round's word. Its file is fetched only once a round is over. */
import type { JSX } from "preact";
import address from "../../../dist/data/meanings.txt?url";
import { once, useLoad } from "../../core/web/load.ts";
import { meaningIn } from "../rules/meanings.ts";

const fetched = new Map<string, Promise<string>>();

/** A line with the meaning of a built-in word. It holds its place, so that no button moves. */
export function WordMeaning({ word }: { readonly word: string }): JSX.Element {
  const look = async () =>
    meaningIn(await once(fetched, address, async () => (await fetch(address)).text()), word);
  const meaning = useLoad(look, [word]).value;
  return (
    <p class="meaning centred">
      {meaning && (
        <>
          <b>{word}</b>: {meaning}
        </>
      )}
    </p>
  );
}
