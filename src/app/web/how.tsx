/** `#/how/GAME`: one short page for each game, around a figure that runs the real engine. */
import type { JSX } from "preact";
import type { ScreenProps } from "../../core/web/page.tsx";
import { Page, type Tab } from "../../core/web/page.tsx";
import { HowHangman } from "../../hangman/web/how.tsx";
import { HowRace } from "../../race/web/how.tsx";
import { HowTwenty } from "../../twenty/web/how.tsx";
import { Credits } from "./credits.tsx";
import "./how.css";

const TABS: readonly Tab[] = [
  ["Hangman", "#/how/hangman"],
  ["Questions", "#/how/twenty"],
  ["Race", "#/how/race"],
];

/** How it works. */
export function HowScreen({ path: [game] }: ScreenProps): JSX.Element {
  if (game === "credits") return <Credits />;
  const Lesson = game === "twenty" ? HowTwenty : game === "race" ? HowRace : HowHangman;
  return (
    <Page title="How it works" tabs={TABS} wide={game === "twenty"}>
      <Lesson />
    </Page>
  );
}
