/** Passing a set or a deck on. */
export {
  formatSharedLink,
  parseSharedLink,
  type Shared,
  type SharedDeck,
  sharedFromJson,
  sharedToJson,
} from "../../engine/sets/shared.ts";
