/** The whole app as one HTML file, with a set or a deck inside it. */

import { download } from "../../core/web/files.tsx";
import { type Shared, sharedFromJson, sharedToJson } from "../rules/shared.ts";

const DATA = "script[data-shared]";

/** What this page's own file holds, if anything. */
export function sharedInPage(): Shared | undefined {
  const script = document.querySelector<HTMLElement>(DATA);
  if (!script) return undefined;
  return sharedFromJson(
    script.dataset.shared === "deck" ? "deck" : "set",
    script.textContent ?? "",
  );
}

/** Hands the player a file that plays at once when it is opened, with no network. */
export async function downloadPage(title: string, shared: Shared): Promise<void> {
  const page = new DOMParser().parseFromString(await singleFile(), "text/html");
  page.getElementById("app")?.replaceChildren();
  for (const old of page.querySelectorAll(`${DATA}, #start`)) old.remove();
  const data = Object.assign(page.createElement("script"), {
    type: "application/json",
    // A clue with </script> in it must not end the element.
    textContent: sharedToJson(shared).replaceAll("<", "\\u003c"),
  });
  data.dataset.shared = shared.kind;
  const start = Object.assign(page.createElement("script"), {
    id: "start",
    textContent: 'location.hash || location.replace("#/sets/inside")',
  });
  page.body.append(data, start);
  download(`${title}.html`, ["<!doctype html>", page.documentElement.outerHTML]);
}

/** A page from disk cannot fetch itself, but all of it is in the document. */
async function singleFile(): Promise<string> {
  if (import.meta.env.MODE === "single") return document.documentElement.outerHTML;
  const response = await fetch("fibber.html").catch(() => undefined);
  if (response?.ok) return response.text();
  throw new Error("fibber.html could not be fetched from this site. Go online, and try again.");
}
