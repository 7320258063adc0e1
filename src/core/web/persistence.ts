/** Asks the browser not to clear the app's storage, and says so once where it may anyway. */

import * as v from "valibot";
import { notify } from "./notices.tsx";
import { openQuickStore } from "./quick-store.ts";

/** What players of Safari, and of any browser on an iPhone, need to know. */
export const SAFARI_WARNING =
  "Safari deletes what a site has stored after seven days without a visit, and an app added to the Home Screen starts empty.";

const WARNED = "settings/warned";
const warned = openQuickStore(v.boolean());
const isWebKit = navigator.vendor.startsWith("Apple");

/** Call it after storing something. `isOwnWork` is a thing that the player made. */
export async function askToPersist(isOwnWork: boolean): Promise<void> {
  // Firefox puts the request to the player, which the end of a first round does not warrant.
  if (!isOwnWork && !isWebKit) return;
  // Pages served over plain HTTP have no `storage`.
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  if (isGranted || !isWebKit || !isOwnWork || warned.peek(WARNED)) return;
  warned.change(WARNED, () => true);
  notify(SAFARI_WARNING, { label: "Back up", run: () => location.assign("#/stats/backup") });
}
