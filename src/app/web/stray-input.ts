/** Two courtesies that every screen needs, because controls change under the player's hand. */

const DOUBLE_TAP_MS = 400;

/** Drops the second half of a double tap, which would land on whatever the first one brought up. */
export function ignoreDoubleTaps(): void {
  let lastTaken = 0;
  const filter = (event: MouseEvent) => {
    const isEcho = event.detail > 1 && event.timeStamp - lastTaken < DOUBLE_TAP_MS;
    if (isEcho && (event.target as Element).closest("a, button:not([data-repeats])")) {
      event.preventDefault();
      event.stopPropagation();
    } else lastTaken = event.timeStamp;
  };
  addEventListener("click", filter, { capture: true });
}

/** When the focused control goes, Tab carries on from the content and not from the top. */
export function keepFocus(app: HTMLElement): void {
  new MutationObserver(() => {
    if (document.activeElement === document.body)
      app.querySelector<HTMLElement>(".page > main")?.focus({ preventScroll: true });
  }).observe(app, { childList: true, subtree: true });
}
