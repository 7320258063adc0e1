/** The modes of Twenty Questions. A line here makes one playable in the library and the web app. */
export { ask } from "./ask.ts";
export { classic } from "./classic.ts";
export { twenty } from "./smart.ts";
