/** The hosts that players can choose. The terminal, the web app and the benchmarks read this. */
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

/** Every built-in host. The first is the default. */
export const HOSTS: readonly NamedHost[] = [
  { name: "greedy", host: greedy, about: "Keeps as many words open as it can." },
  { name: "stingy", host: stingy, about: "Says no whenever it can." },
  { name: "obscure", host: obscure, about: "Steers towards rare words." },
  { name: "fair", host: fair, about: "Picks a word and sticks to it." },
  { name: "perfect", host: perfect, about: "Looks ahead, and punishes every slip." },
];
