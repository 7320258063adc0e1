/** Measures a screen's boxes, compares them with another browser's, and finds faults for touch. */
import { inPage, type Tab } from "./tab.ts";

/** An element's size, and its place in its parent, in CSS pixels. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The text in and around it. Boxes that show different things cannot be compared. */
  readonly content: string;
  /** Whether it has text of its own, which may wrap at another word. */
  readonly hasText: boolean;
}

/** A screen's boxes, by their paths from the body. */
export type Layout = Readonly<Record<string, Box>>;

/** Browsers round the widths of letters differently. */
const SLACK = { pixels: 6, share: 0.08 };
/** One more line of text, or one more row of buttons. */
const WRAP_PIXELS = 56;

/** Every box on the screen, but for runs of text and the insides of drawings and lists. */
export function measure(tab: Tab): Promise<Layout> {
  return inPage(tab, () => {
    const layout: Record<string, Box> = {};
    const walk = (parent: Element, path: string) => {
      const origin = parent.getBoundingClientRect();
      // Each browser takes its tour at another time of day.
      const clocks = /\d\d:\d\d|(\d+\sh\s)?\d+\smin/g;
      const words = `${parent.textContent}`.replace(clocks, "").slice(0, 2000);
      for (const [i, element] of [...parent.children].entries()) {
        const name = `${path} > ${[element.localName, ...element.classList].join(".")}:${i}`;
        const { x, y, width, height } = element.getBoundingClientRect();
        const isLeaf = element.matches("svg, select, textarea");
        const isFolded = parent.matches("details:not([open])") && !element.matches("summary");
        // Text for screen readers alone stands wherever its line happens to end.
        if (isFolded || element.matches(".unseen")) continue;
        const { display, position } = getComputedStyle(element);
        if (isLeaf || display !== "inline") {
          const isPlaced = width > 0 && position !== "sticky";
          const [left, top] = isPlaced ? [x - origin.x, y - origin.y] : [0, 0];
          const hasText = element.textContent !== "" || element.matches("textarea");
          // A bar's length is in its style, and follows the game.
          const content = `${(element as HTMLElement).style.width} ${words}`;
          layout[name] = { left, top, width, height, content, hasText };
        }
        if (!isLeaf) walk(element, name);
      }
    };
    walk(document.body, "body");
    return layout;
  });
}

/** The boxes that differ by more than type-setting explains, and the share that could be compared. */
export function compare(model: Layout, other: Layout): { faults: string[]; compared: number } {
  const pairs = Object.entries(model).flatMap(([path, box]) => {
    const twin = other[path];
    return twin?.content === box.content ? [{ path, box, twin }] : [];
  });
  const faults = pairs.flatMap(({ path, box, twin }) =>
    (["left", "top", "width", "height"] as const).flatMap((side) => {
      const mayWrap = side === "top" || (side === "height" && box.hasText);
      const scale = side === "left" ? Math.max(box.left, box.width) : Math.abs(box[side]);
      const slack = SLACK.pixels + SLACK.share * scale + (mayWrap ? WRAP_PIXELS : 0);
      const [got, wanted] = [twin[side], box[side]].map(Math.round);
      return Math.abs(twin[side] - box[side]) > slack
        ? [`${path.split(" > ").slice(-3).join(" > ")} has ${side} ${got}, not ${wanted}`]
        : [];
    }),
  );
  return { faults, compared: pairs.length / Object.keys(model).length };
}

/** Controls under 44 px, fields that a phone zooms in on or corrects, and sideways scrolling. */
export function touchFaults(tab: Tab): Promise<string[]> {
  return inPage(tab, () => {
    const small = [...document.querySelectorAll("a, button, input, select, textarea, summary")]
      .map((control) => control.closest("label") ?? control)
      .filter((control) => control.checkVisibility())
      .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44);
    const zooming = [...document.querySelectorAll("input, select, textarea")].filter(
      (field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16,
    );
    const corrected = [
      ...document.querySelectorAll("[type=text], textarea:not([readonly])"),
    ].filter((field) => field.getAttribute("autocorrect") !== "off");
    const { scrollWidth, clientWidth } = document.documentElement;
    return [
      ...small.map((control) => control.outerHTML),
      ...zooming.map((field) => `text under 16 px: ${field.outerHTML}`),
      ...corrected.map((field) => `autocorrect is on: ${field.outerHTML}`),
      ...(scrollWidth > clientWidth ? ["scrolls sideways"] : []),
    ];
  });
}
