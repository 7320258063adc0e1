/** Keeps the whole app for offline play. */
import { notify } from "../../core/web/notices.tsx";

/**
 * Registers the service worker once the page has loaded. A new version waits until the player takes
 * it or closes the app, so that an open page never loses a file that it has yet to fetch.
 */
export function keepOffline(): void {
  if (import.meta.env.MODE !== "production" || !("serviceWorker" in navigator)) return;
  addEventListener("load", async () => {
    // Private windows may refuse. The app then simply needs the network.
    const registration = await navigator.serviceWorker.register("./sw.js").catch(() => undefined);
    if (!registration) return;
    const offer = () => offerUpdate(registration);
    offer();
    registration.onupdatefound = () =>
      registration.installing?.addEventListener("statechange", offer);
    document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
  });
}

function offerUpdate({ active, waiting }: ServiceWorkerRegistration): void {
  if (!active || !waiting) return;
  // Whichever tab takes it, the old files go, so every tab must follow.
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  const run = () => waiting.postMessage({ type: "SKIP_WAITING" });
  notify("A new version is ready. Your round will be kept.", { label: "Reload", run });
}
