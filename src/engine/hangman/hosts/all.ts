/** The hosts that players can choose. The terminal, the web app and the benchmarks read this. */
import { InputError } from "../../errors.ts";
import { quoted, series } from "../../text/phrases.ts";
import type { Host } from "../host.ts";
import { fair } from "./fair.ts";
import { greedy } from "./greedy.ts";
import { obscure } from "./obscure.ts";
import { perfect } from "./perfect.ts";
import { stingy } from "./stingy.ts";

/** A host with the line that menus show for it. */
export interface NamedHost {
  readonly name: string;
  readonly host: Host;
  readonly about: string;
}

/** Every built-in host. */
export const HOSTS: readonly NamedHost[] = [
  { name: "greedy", host: greedy, about: "Keeps as many words open as it can." },
  { name: "stingy", host: stingy, about: "Says no whenever it can." },
  { name: "obscure", host: obscure, about: "Steers towards rare words." },
  { name: "fair", host: fair, about: "Picks a word and sticks to it." },
  { name: "perfect", host: perfect, about: "Looks ahead, and punishes every slip." },
];

/** The host of a name, or the default one. Throws an `InputError` that lists the names. */
export function hostNamed(name: string = "greedy"): NamedHost {
  const found = HOSTS.find((host) => host.name === name);
  if (found) return found;
  const names = HOSTS.map((host) => host.name);
  throw new InputError(`There is no host ${quoted(name)}. Choose ${series(names, "or")}.`);
}
