/** What a round is played with. A saved round names its list or deck, and does not hold it. */
import { InputError } from "../errors.ts";
import type { Entry } from "../history/entries.ts";

/** What any round may need from outside. Each game adds its own. */
export interface Resources {
  /** The player's history, oldest first. Lessons and repeated rounds are read from it. */
  readonly history?: readonly Entry[];
  /** The player's own date, as YYYY-MM-DD. */
  readonly today?: string;
}

/** A list or deck that a round needs and was not given. A front end may fetch it, and try again. */
export class MissingResource extends InputError {
  readonly resource: string;

  constructor(kind: string, resource: string) {
    super(`This round needs "${resource}" among the ${kind} of its resources.`);
    this.resource = resource;
  }
}

/** One of the resources of a `kind`, such as "lists", by its name. */
export function resourceIn<Resource>(
  named: Readonly<Record<string, Resource>> | undefined,
  kind: string,
  name: string,
): Resource {
  if (!named || !Object.hasOwn(named, name)) throw new MissingResource(kind, name);
  return named[name] as Resource;
}

/** Whether a list or deck is the player's own file, which can change under a round. */
export function isOwn(name: string): boolean {
  return name.startsWith("file:");
}

/** A list's or deck's name as the player knows it. */
export function titleOf(name: string): string {
  return name.replace(/^file:/, "");
}
