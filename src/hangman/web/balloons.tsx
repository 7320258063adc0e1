/** The gentle picture: a bunch of balloons, of which one floats off at each miss. */
import type { JSX } from "preact";

/** The centre of each balloon. The last in use is the first to go. */
const PLACES = [
  [75, 62],
  [50, 70],
  [100, 70],
  [61, 38],
  [89, 38],
  [34, 46],
  [116, 46],
  [75, 19],
  [26, 78],
  [124, 78],
] as const;
const COLOURS = ["#dd6f2b", "#3f8f76", "#e0b457", "#c9564a", "#6b93b8"];

/** With more misses than balloons, they are shared out, and the last stays until the last miss. */
export function Balloons(props: {
  readonly misses: number;
  readonly missesLeft: number;
}): JSX.Element {
  const places = PLACES.slice(0, props.misses);
  const left = Math.ceil((props.missesLeft / props.misses) * places.length);
  const balloons = places.map(([x, y], i) => (
    <g key={`${x} ${y}`} class={i < left ? "balloon" : "balloon gone"}>
      <path d={`M${x} ${y + 17}Q${x} 108 75 132`} stroke="var(--edge)" />
      <path
        d={`M${x} ${y + 16}c-20-8-17-32 0-32s20 24 0 32l3 4h-6z`}
        fill={COLOURS[i % COLOURS.length]}
        stroke="var(--paper)"
      />
      <path d={`M${x - 8} ${y - 4}q1-6 6-7`} stroke="#fff9" stroke-width="2" />
    </g>
  ));
  return (
    <>
      {balloons.toReversed()}
      <path d="M63 132h24l-3 15H66z" fill="var(--edge)" />
    </>
  );
}
