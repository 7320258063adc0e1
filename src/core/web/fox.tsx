/** The host: a fox with a monocle, and what he says. */
import type { ComponentChildren, JSX } from "preact";

/** How the fox looks. */
export type Mood = "calm" | "smug" | "worried" | "pleased";

const FACES: Readonly<Record<Mood, { eyes: string; brows: string }>> = {
  calm: {
    eyes: "M43 57a4 5 0 1 0 .1 0zM77 57a4 5 0 1 0 .1 0z",
    brows: "M36 50q7-4 13 0M71 45q7-4 13 0",
  },
  smug: {
    eyes: "M35 60h16q-2 7-8 7t-8-7zM69 60h16q-2 7-8 7t-8-7z",
    brows: "M34 52l17 4M70 45q8-7 16-1",
  },
  worried: {
    eyes: "M43 55a5.5 7 0 1 0 .1 0zM77 55a5.5 7 0 1 0 .1 0z",
    brows: "M34 51l15-6M71 41l15 5",
  },
  pleased: {
    eyes: "M35 65q8-13 16 0-8-6-16 0zM69 65q8-13 16 0-8-6-16 0z",
    brows: "M36 49q7-4 13-1M71 44q7-3 13 1",
  },
};

/** The fox's portrait. */
export function Fox({ mood }: { readonly mood: Mood }): JSX.Element {
  const { eyes, brows } = FACES[mood];
  return (
    <svg class={`fox ${mood}`} viewBox="0 0 120 130" aria-hidden="true">
      <path d="M60 117 41 107v21zm0 0 19-10v21z" fill="var(--good)" />
      <circle cx="60" cy="117" r="4.5" fill="var(--good)" stroke="var(--paper)" />
      <g class="head">
        <path d="M17 62 13 10l39 26zM103 62l4-52-39 26z" fill="#c2561e" />
        <path d="m22 48-2-25 19 14zM98 48l2-25-19 14z" fill="#4a2a1a" />
        <path
          d="M60 31C36 31 19 45 7 71c19 6 38 21 53 37 15-16 34-31 53-37-12-26-29-40-53-40z"
          fill="#dd6f2b"
        />
        <path
          d="M7 71c22-7 43 2 53 30 10-28 31-37 53-30-10 20-32 33-53 39C39 104 17 91 7 71z"
          fill="#fffaf0"
          stroke="#dd6f2b"
          stroke-linejoin="round"
        />
        <path d={`M52 95h16q-1 10-8 11-7-1-8-11z${eyes}`} fill="#2b211a" />
        <path d={brows} fill="none" stroke="#2b211a" stroke-width="2.5" stroke-linecap="round" />
        <circle cx="77" cy="62" r="12.5" fill="#fff3" stroke="#f3cf6b" stroke-width="2.5" />
        <path
          d="M88 68q12 22 2 44"
          fill="none"
          stroke="#b8862d"
          stroke-width="1.5"
          stroke-dasharray="1 3"
          stroke-linecap="round"
        />
      </g>
    </svg>
  );
}

/** The fox, speaking. A screen reader hears each new line. */
export function Speech({
  mood,
  children,
}: {
  readonly mood: Mood;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="speech">
      <Fox mood={mood} />
      <div class="bubble" role="status">
        {children}
      </div>
    </div>
  );
}
