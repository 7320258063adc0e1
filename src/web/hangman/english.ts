/** The built-in word lists as text. This is a chunk of its own, fetched when it is first needed. */
export { default as common } from "../../../dist/data/common.txt?raw";
export { default as english } from "../../../dist/data/english.txt?raw";
export { default as misses } from "../../../dist/data/misses.txt?raw";
