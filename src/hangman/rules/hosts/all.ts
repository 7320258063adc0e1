/** Finds the built-in hosts by name. */
import { InputError } from "../../../core/errors.ts";
import { quoted, series } from "../../../core/text/phrases.ts";
import type { Host } from "../host.ts";
import * as builtIn from "./built-in.ts";

/** A host with its name. */
export interface NamedHost {
  readonly name: string;
  readonly host: Host;
}

/** Every built-in host. */
export const HOSTS: readonly NamedHost[] = Object.entries(builtIn).map(([name, host]) => ({
  name,
  host,
}));

/** Their names. */
export const HOST_NAMES: readonly string[] = Object.keys(builtIn);

/** The host of a name, or the default one. Throws an `InputError` that lists the names. */
export function hostNamed(name: string = "greedy"): NamedHost {
  const found = HOSTS.find((host) => host.name === name);
  if (found) return found;

  throw new InputError(`There is no host ${quoted(name)}. Choose ${series(HOST_NAMES, "or")}.`);
}
