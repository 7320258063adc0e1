/** The frame of every screen but the first. */
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** What a screen is given: the parts of its address after the first. */
export interface ScreenProps {
  readonly path: readonly string[];
}

/** A link among sister screens. */
export type Tab = readonly [label: string, href: string];

interface PageProps {
  readonly title: string;
  readonly tabs?: readonly Tab[];
  /** The address of the tab to mark, where it is not the page's own. */
  readonly current?: string;
  /** A control for the corner, such as settings. */
  readonly corner?: ComponentChildren;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/** Moves the focus to an element when it appears, so that a keyboard carries on from there. */
export function useFocus<Element extends HTMLElement>(
  when: unknown = true,
): RefObject<Element | null> {
  const element = useRef<Element>(null);
  useEffect(() => {
    if (when) element.current?.focus();
  }, [when]);
  return element;
}

/** Scrolls to an element whenever `outcome` changes, so that the result of a tap is never off screen. */
export function useInView<Element extends HTMLElement>(
  outcome: unknown,
): RefObject<Element | null> {
  const element = useRef<Element>(null);
  useEffect(() => {
    if (outcome) element.current?.scrollIntoView({ block: "nearest" });
  }, [outcome]);
  return element;
}

/** Does what loading a page would: names the tab, and starts reading from the heading. */
export function useArrival(title: string): RefObject<HTMLHeadingElement | null> {
  useEffect(() => {
    document.title = title;
  }, [title]);
  return useFocus();
}

/** A heading, a way home, tabs and the content. */
export function Page({
  title,
  tabs,
  current = location.hash,
  corner,
  wide,
  children,
}: PageProps): JSX.Element {
  const heading = useArrival(title);
  return (
    <div class={wide ? "page wide" : "page"}>
      <header>
        <a class="button icon" href="#/" aria-label="Home">
          <Icon path="M4 11.5 12 4l8 7.5M6.5 10v9.5h11V10" />
        </a>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <div>{corner}</div>
      </header>
      {tabs && (
        <nav class="tabs" aria-label={title}>
          {tabs.map(([label, href]) => (
            <a key={href} href={href} aria-current={href === current ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
      )}
      <main tabIndex={-1}>{children}</main>
    </div>
  );
}

/** A line drawing on a grid of 24. */
export function Icon({ path }: { readonly path: string }): JSX.Element {
  return (
    <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** What went wrong, if anything did. */
export function Problem({ text }: { readonly text: string | undefined }): JSX.Element | null {
  const shown = useInView<HTMLParagraphElement>(text);
  return text ? (
    <p ref={shown} class="problem" role="alert">
      {text}
    </p>
  ) : null;
}
