/** Keeps the app for offline play, and moves to a new version at a moment that costs nothing. */
import { notify } from "../../core/web/notices.tsx";

/** Registers the service worker, where the page has one. */
export function keepOffline(): void {
  if (import.meta.env.MODE !== "production" || !("serviceWorker" in navigator)) return;
  const reload = () => location.reload();
  let isControlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (isControlled) {
      // Rounds are saved move by move, and the old version's other screens are gone from the cache.
      addEventListener("hashchange", reload);
      notify("A new version is ready. Your round will be kept.", { label: "Reload", run: reload });
    } else keepFetched();
    isControlled = true;
  });
  addEventListener("load", async () => {
    // Private windows may refuse. The app then simply needs the network.
    const registration = await navigator.serviceWorker.register("./sw.js").catch(() => undefined);
    document.addEventListener("visibilitychange", () => registration?.update().catch(() => {}));
  });
}

/** Fetches the page's files again, through the new worker, which keeps a deck that came before it. */
function keepFetched(): void {
  for (const { name } of performance.getEntriesByType("resource"))
    if (name.includes("/assets/")) fetch(name).catch(() => {});
}
