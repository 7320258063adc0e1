/** What the wordings with just a phrase's terms say of it. No term is left over on either side. */
import { any, type Claim, distinct, not, questionsIn } from "../claim.ts";
import type { Deck } from "../deck.ts";
import { between, type Meaning } from "./meaning.ts";
import type { Bearing, Phrase } from "./phrase.ts";
import { indexOf, isLoose, type Wording } from "./wordings.ts";

/** For the bearing that was typed, those that a wording may have instead, best first. */
const ALIKE: Readonly<Record<Bearing, readonly Bearing[]>> = {
  plain: ["kind", "from", "made", "has", "in", "about"],
  kind: ["plain"],
  has: [],
  made: [],
  in: ["about"],
  to: [],
  from: ["in", "about"],
  about: ["in"],
};

/** Lower is better. A wording is shifted when a word such as "always" changes its relation. */
const RANKS = { written: 0, own: 0, value: 20, part: 60, shifted: 60 };

/** The order in which wordings supply the fact that is told. */
const TELLING: readonly Wording["relation"][] = ["same", "narrower", "broader", "related"];

/** The wordings that speak for a phrase, each with its relation to the phrase itself. */
export function matchesOf(deck: Deck, phrase: Phrase): Wording[] {
  const bearings = bearingsFor(phrase);
  const ranked = (indexOf(deck).byTerms.get(phrase.terms.join()) ?? [])
    .filter((wording) => bearings.includes(wording.bearing) && suits(phrase, wording))
    .map((wording) => {
      const relation = relationTo(phrase, wording);
      const isShifted = relation !== wording.relation && !phrase.widening.some(isLoose);
      // A deck's author knows better than the rules, and fuller words know better than fewer.
      const rank =
        100 * bearings.indexOf(wording.bearing) +
        RANKS[isShifted ? "shifted" : wording.source] -
        minorWords(wording).filter((word) => minorWords(phrase).includes(word)).length;
      return { ...wording, relation, rank };
    });
  const top = Math.min(...ranked.map(({ rank }) => rank));
  const best = ranked.filter(({ rank }) => rank === top);
  // What is written of a question overrules the question's own words.
  const written = best.filter(({ source }) => source === "written");
  const overruled: Claim[] = written.flatMap(({ claim }) => questionsIn(claim));
  const found = best.filter((it) => written.includes(it) || !overruled.includes(it.claim));
  if (best.some(({ relation }) => relation !== "broader")) return found;
  // One side of an "or" can still supply a no.
  return [
    ...found,
    ...ranked.filter((it) => it.source === "part" && it.bearing === best[0]?.bearing),
  ];
}

/** All that follows from some matches. There is nothing if they are only related, or are rivals. */
export function meaningOf(matches: readonly Wording[], phrase: Phrase): Meaning | undefined {
  const telling = matches.filter(({ relation }) => relation !== "related");
  const same = telling.filter(({ relation, scope }) => relation === "same" && !scope);
  if (telling.length === 0 || distinct(same.map(({ claim }) => claim)).length > 1) return undefined;
  const enough: Claim[] = [];
  const needed: Claim[] = [];
  for (const { claim, scope, relation, isNegated } of telling) {
    const lower = relation === "narrower" ? undefined : claim;
    const upper = relation === "broader" ? undefined : scope ? any(claim, not(scope)) : claim;
    // If the words are turned round, so is each bound, and the two change places.
    const [least, most] =
      isNegated === phrase.isNegated ? [lower, upper] : [upper && not(upper), lower && not(lower)];
    if (least) enough.push(least);
    if (most) needed.push(most);
  }
  const told = (same.length > 0 ? same : matches)
    .toSorted((a, b) => TELLING.indexOf(a.relation) - TELLING.indexOf(b.relation))
    .find(factOf);
  const claim = between(distinct(enough), distinct(needed));
  return { claim, fact: told && factOf(told), ...(told?.scope && { scope: told.scope }) };
}

/** The question that a wording is about, if it is about just one. */
function factOf({ claim, relation }: Wording): string | undefined {
  const fact = typeof claim === "string" || relation !== "same" ? claim : not(claim);
  return typeof fact === "string" ? fact : undefined;
}

function minorWords({ shades, narrowing, widening }: Phrase): string[] {
  return [...shades, ...narrowing, ...widening.filter((word) => !isLoose(word))];
}

function bearingsFor({ bearing, isNaming, narrowing, shades, voice }: Phrase): Bearing[] {
  if (bearing === "in" && shades.includes("live")) return ["in"];
  if (bearing === "plain" && !isNaming) return ["plain"];
  // "Is it warm" does not ask whether it lives somewhere warm.
  if (bearing === "plain" && voice === "is" && shades.length === 0)
    return ["plain", "kind", "made", "has", "about"];
  // "Is it known for jumping" and "is it known for stripes".
  if (bearing === "about" && narrowing.includes("known")) return ["about", "plain", "has", "kind"];
  return [bearing, ...ALIKE[bearing]];
}

function suits(phrase: Phrase, { source, shades, voice }: Wording): boolean {
  const typedVoice = phrase.bearing === "kind" ? "is" : phrase.voice;
  if (voice && typedVoice && voice !== typedVoice) return false;
  return source !== "written" || shades.every((shade) => phrase.shades.includes(shade));
}

/** "Is it always black" is narrower than "Is it black?", and "is it partly black" is broader. */
function relationTo(phrase: Phrase, wording: Wording): Wording["relation"] {
  const exceeds = (these: readonly string[], those: readonly string[]) =>
    these.some((word) => !those.includes(word));
  // A deck tells what an item is known for, and a written wording what it mostly does.
  const implied = wording.source === "written" ? ["known", "mostly"] : ["known"];
  const isNarrower =
    exceeds(phrase.narrowing, [...wording.narrowing, ...implied]) ||
    exceeds(wording.widening, phrase.widening);
  const isBroader =
    exceeds(wording.narrowing, phrase.narrowing) ||
    exceeds(phrase.widening, [...wording.widening, ...wording.allows]);
  if (!isNarrower && !isBroader) return wording.relation;
  const shift = isNarrower ? "narrower" : "broader";
  const isClear = isNarrower !== isBroader && !phrase.isNegated && !wording.isNegated;
  return isClear && ["same", shift].includes(wording.relation) ? shift : "related";
}
