/** Keeps the whole app for offline play. */
import { registerSW } from "virtual:pwa-register";
import { notify } from "../../core/web/notices.tsx";

/**
 * Registers the service worker once the page has loaded. A new version waits until the player takes
 * it or closes the app, so that an open page never loses a file that it has yet to fetch.
 */
export function keepOffline(): void {
  const run = () => {
    // The library reloads only the pages that had a service worker from their start.
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    update();
  };
  const update = registerSW({
    onNeedRefresh: () =>
      notify("A new version is ready. Your round will be kept.", { label: "Reload", run }),
    onRegisteredSW: (_, registration) =>
      document.addEventListener("visibilitychange", () => registration?.update().catch(() => {})),
  });
}
