/** The hosts that players can choose. A line here makes one a choice everywhere, under its name. */
export { fair } from "./fair.ts";
export { greedy } from "./greedy.ts";
export { obscure } from "./obscure.ts";
export { perfect } from "./perfect.ts";
export { stingy } from "./stingy.ts";
