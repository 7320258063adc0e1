/** Finds the word list or deck of a student's folder, and puts it where the program will look. */
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { best } from "../../core/lists.ts";
import { decodeText } from "../../core/text/decode.ts";
import type { EntryPoint, SourceFile } from "../rules/sources.ts";
import { type FolderFile, put, type Workspace } from "./workspace.ts";

/** A word list or a deck. */
export interface GameFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Whether a file is of the kind that a game reads. `isNamed` says that the source names it. */
export type Recognise = (file: GameFile, isNamed: boolean) => Promise<boolean>;

const DATA = /\.(?:txt|text|dic|dict|lst|list|dat|csv|tsv|in|words|json)$|\/dict\/[\w-]+$/i;
const NOT_DATA = /^(?:read_?me|licen[cs]e|makefile|requirements|cmakelists|package)/i;
const NOT_THE_GAME = /\.json$|[%{]|.{200}|score|save|log|output|stats|result/i;
const LIKELY_NAME = /word|dict|lexicon|vocab|deck|animal/i;
/** A path on the student's own machine. */
const FAR_PATH =
  /^(?:[a-z]:[\\/]|~|\/(?:users|home|usr|mnt|volumes|afs|tmp|var|opt|srv|content|workspaces?)\/)/i;
const LARGEST_BYTES = 64 * 2 ** 20;

/** The folder's own file: the largest that its sources name, or else the largest of all. */
export async function ownFile(
  folder: string,
  files: readonly FolderFile[],
  sources: readonly SourceFile[],
  recognise: Recognise,
): Promise<GameFile | undefined> {
  const named = new Set(sources.flatMap(({ strings }) => strings.map(nameIn)));
  const isNamed = ({ path }: FolderFile) => named.has(nameIn(path));
  const likeliest = files
    .filter(({ path, size }) => size <= LARGEST_BYTES && !NOT_DATA.test(nameIn(path)))
    .filter(({ path }) => DATA.test(path) || !nameIn(path).includes("."))
    .sort(
      (a, b) =>
        Number(isNamed(b)) - Number(isNamed(a)) || b.size - a.size || a.path.length - b.path.length,
    );
  for (const own of likeliest) {
    const file = { path: own.path, bytes: readFileSync(join(folder, own.path)) };
    if (await recognise(file, isNamed(own)).catch(() => false)) return file;
  }
  return undefined;
}

/** The folder above a program's source from which most of the paths that it names lead somewhere. */
export function workingFolder({ main, files }: EntryPoint, copy: string): string {
  const paths = files.flatMap(({ strings }) =>
    strings.filter((text) => /^[^\0]+\.\w+$/.test(text)),
  );
  const folders = main.path.split("/").map((_, i, parts) => join(copy, ...parts.slice(0, i)));
  return best(folders, (folder) => [paths.filter((path) => existsSync(join(folder, path))).length]);
}

/** Puts a file at every path under which a program may look for it, and gives a short one of them. */
export function supply(
  file: GameFile,
  program: EntryPoint,
  {
    files,
    folder,
    workspace,
  }: {
    readonly files: readonly FolderFile[];
    readonly folder: string;
    readonly workspace: Workspace;
  },
): string {
  // On the student's own machine, the line ends and the encoding were the system's.
  const content = /\.xlsx$/i.test(file.path)
    ? file.bytes
    : decodeText(file.bytes, file.path).replace(/\r\n?/g, "\n");
  const name = nameIn(file.path);
  const own = files.find(({ path }) => path === file.path);
  const ownPath = own && relative(folder, join(workspace.copy, own.path)).replaceAll(sep, "/");
  const short = ownPath && !/\s/.test(ownPath) ? ownPath : name.replace(/\s/g, "_");
  for (const path of new Set([short, ownPath ?? short])) put(join(folder, path), content);

  const texts = program.files.flatMap(({ strings }) => strings);
  const missing = texts.filter(
    (text) =>
      DATA.test(text) &&
      !NOT_THE_GAME.test(text) &&
      files.every(({ path }) => nameIn(path) !== nameIn(text)),
  );
  const likely = missing.filter((text) => LIKELY_NAME.test(nameIn(text)));
  const names = texts.some((text) => nameIn(text) === name)
    ? [name]
    : (likely.length > 0 ? likely : missing.slice(0, 1)).map(nameIn);
  for (const source of program.files) {
    const paths = source.strings.filter((text) => names.includes(nameIn(text)));
    const far = paths.filter((text) => FAR_PATH.test(text));
    const place = join(folder, short).replaceAll(sep, "/");
    const sourcePath = join(workspace.copy, source.path);
    if (far.length > 0)
      put(
        sourcePath,
        far.reduce((text, path) => text.replaceAll(path, () => place), source.text),
      );
    for (const path of paths.filter((text) => !far.includes(text)))
      for (const start of [folder, dirname(sourcePath)]) {
        const target = resolve(join(start, path.replaceAll("\\\\", "\\")));
        if (target.startsWith(workspace.root + sep)) put(target, content);
      }
  }
  return short;
}

/** The file's name at the end of a path, in lower case. */
function nameIn(path: string): string {
  return path.replace(/^.*[\\/]/s, "").toLowerCase();
}
