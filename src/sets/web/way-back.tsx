/** The way from Home back to a set that came by link, or inside this page's own file. */
import type { JSX } from "preact";
import * as v from "valibot";
import { parseJson } from "../../core/text/json.ts";
import { openQuickStore } from "../../core/web/quick-store.ts";

const KEY = "settings/last-set";
const arrivals = openQuickStore(v.object({ title: v.string(), fragment: v.string() }));

/** Remembers the link that is open now. */
export function rememberLink(title: string): void {
  arrivals.change(KEY, () => ({ title, fragment: location.hash.slice(1) }));
}

/** A link to that set, if there is one. */
export function WayBack(): JSX.Element | null {
  const inside = parseJson(document.querySelector("script[data-shared=set]")?.textContent ?? "");
  const last = v.is(v.object({ title: v.string() }), inside)
    ? { title: inside.title, fragment: "/sets/inside" }
    : arrivals.peek(KEY);
  return last ? (
    <a class="button primary way-back" href={`#${last.fragment}`}>
      <span>
        Back to <bdi>{last.title}</bdi>
      </span>
    </a>
  ) : null;
}
