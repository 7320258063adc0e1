/** The built-in hosts, by name. */
import { InputError } from "../../../core/errors.ts";
import { quoted, series } from "../../../core/text/phrases.ts";
import type { Host } from "../host.ts";
import { fair } from "./fair.ts";
import { greedy } from "./greedy.ts";
import { obscure } from "./obscure.ts";
import { perfect } from "./perfect.ts";
import { stingy } from "./stingy.ts";

const BUILT_IN = { fair, greedy, obscure, perfect, stingy };

/** A host with its name. */
export interface NamedHost {
  readonly name: string;
  readonly host: Host;
}

/** Every built-in host. */
export const HOSTS: readonly NamedHost[] = Object.entries(BUILT_IN).map(([name, host]) => ({
  name,
  host,
}));

/** Their names. */
export const HOST_NAMES: readonly string[] = Object.keys(BUILT_IN);

/** The host of a name, or the default one. Throws an `InputError` that lists the names. */
export function hostNamed(name: string = "greedy"): NamedHost {
  const found = HOSTS.find((host) => host.name === name);
  if (found) return found;

  throw new InputError(`There is no host ${quoted(name)}. Choose ${series(HOST_NAMES, "or")}.`);
}
