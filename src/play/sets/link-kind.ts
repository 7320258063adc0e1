/** Tells the link of a set or a deck from the others, without the code that unpacks it. */
export { isSharedLink } from "../../engine/friends/envelope.ts";
