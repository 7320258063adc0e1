/** The first screen: one tap from every game. */

import type { FunctionComponent, JSX } from "preact";
import { Fox } from "../../core/web/fox.tsx";
import { useLoad } from "../../core/web/load.ts";
import { useArrival } from "../../core/web/page.tsx";
import { DailyLink } from "../../hangman/web/daily-link.tsx";
import "./home.css";

const GAMES = [
  {
    name: "Hangman",
    href: "#/hangman",
    about: "I have a word in mind. Honestly.",
    art: "M14 58h36M22 58V8h26v9M22 19l11-11M48 17a5 5 0 1 0 .1 0M48 27v13m0-9-7 5m7-5 7 5m-7 4-6 9m6-9 6 9",
  },
  {
    name: "Twenty Questions",
    href: "#/twenty",
    about: "Think of anything, and I’ll name it.",
    art: "M14 8h36a8 8 0 0 1 8 8v24a8 8 0 0 1-8 8H30L17 58V48h-3a8 8 0 0 1-8-8V16a8 8 0 0 1 8-8zM25 23c0-9 14-9 14 0 0 5-7 5-7 10m0 7v.1",
  },
  {
    name: "Merkle Race",
    href: "#/race",
    about: "Slip four words past a rogue.",
    art: "M32 7a5 5 0 1 0 .1 0M29 16l-9 12m15-12 9 12M17 27a5 5 0 1 0 .1 0M47 27a5 5 0 1 0 .1 0M15 37l-5 11m9-11 5 11m21-11-5 11m9-11 5 11M5 48h9v9H5zm15 0h9v9h-9zm15 0h9v9h-9zm15 0h9v9h-9z",
  },
];

/** The home screen. */
export function Home(): JSX.Element {
  const heading = useArrival("Fibber");
  const { WayBack, Daily = DailyLink } = useLoad(loadReturning, []).value ?? {};
  return (
    <main class="home">
      <div class="marquee">
        <Fox mood="smug" />
        <h1 ref={heading} tabIndex={-1}>
          Fibber
        </h1>
        <p>Someone may be lying, and you can prove it.</p>
      </div>
      {WayBack && <WayBack />}
      <nav class="games" aria-label="Games">
        {GAMES.map(({ name, href, about, art }) => (
          <a key={name} href={href} class="card">
            <svg viewBox="0 0 64 64" aria-hidden="true">
              <path d={art} />
            </svg>
            <h2>{name}</h2>
            <p>{about}</p>
          </a>
        ))}
      </nav>
      <nav class="ways" aria-label="More ways to play">
        <Daily />
        <a class="button" href="#/friends">
          Challenge a friend
        </a>
        <a class="button" href="#/sets">
          Your words
        </a>
        <a class="button" href="#/decks">
          Decks
        </a>
      </nav>
      <nav class="row centred links" aria-label="About">
        <a href="#/how/hangman">How it works</a>
        <a href="#/stats">Statistics</a>
        <a href="#/how/credits">Credits</a>
      </nav>
    </main>
  );
}

/** What only a returning player sees. A new player's first screen need not fetch its code. */
async function loadReturning(): Promise<
  { WayBack: FunctionComponent; Daily: FunctionComponent } | undefined
> {
  if (!document.querySelector("script[data-shared]") && localStorage.length === 0) return undefined;
  const [{ WayBack }, { useDaily }] = await Promise.all([
    import("../../sets/web/way-back.tsx"),
    import("../../hangman/web/use-daily.ts"),
  ]);
  return { WayBack, Daily: () => <DailyLink {...useDaily()} /> };
}
