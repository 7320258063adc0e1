/** Reads a student's source files just well enough to find where the program starts. */
import { best } from "../../core/lists.ts";

/** The languages that the check can build and start. */
export type SourceLanguage = "java" | "python" | "c" | "c++" | "javascript";

/** A source file. */
export interface SourceFile {
  /** From the student's folder, with forward slashes. */
  readonly path: string;
  readonly language: SourceLanguage;
  readonly text: string;
  /** The text without comments, and with every string emptied. */
  readonly code: string;
  /** The strings that it holds, as they are written. */
  readonly strings: readonly string[];
}

/** A file in which a program starts, with all the files that it needs, itself first. */
export interface EntryPoint {
  readonly main: SourceFile;
  readonly files: readonly SourceFile[];
}

const EXTENSIONS: Readonly<Record<SourceLanguage, RegExp>> = {
  java: /\.java$/i,
  python: /\.py$/i,
  c: /\.[ch]$/,
  "c++": /\.(?:cpp|cc|cxx|c\+\+|C|hpp|hh)$/,
  javascript: /\.[cm]?js$/i,
};

const STRING = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const C_TOKENS = new RegExp(
  String.raw`\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|${STRING}|\x60[^\x60]*\x60`,
  "g",
);
const PYTHON_TOKENS = new RegExp(`#.*|"""[^]*?"""|'''[^]*?'''|${STRING}`, "g");

const TEST_LIBRARY =
  /\bimport\s+(?:static\s+)?(?:org\.)?(?:junit|testng)|\b(?:import|from)\s+(?:unittest|pytest)\b/;
const READS_FILE = /open\s*\(|File|fstream|read_text|getResource|\bIn\(/;
const READS_INPUT =
  /System\.in\b|input\s*\(|stdin|scanf|getchar|\bgets\b|\bcin\b|read[lL]ine|\bprompt\b|readln/;

/** The language of a source file's name. */
export function languageOf(path: string): SourceLanguage | undefined {
  return (Object.keys(EXTENSIONS) as SourceLanguage[]).find((name) => EXTENSIONS[name].test(path));
}

/** Reads a source file. */
export function sourceFile(path: string, language: SourceLanguage, text: string): SourceFile {
  const strings: string[] = [];
  const code = text.replace(language === "python" ? PYTHON_TOKENS : C_TOKENS, (token) => {
    if (/^[/#]/.test(token)) return " ";
    strings.push(token.replace(/^("""|'''|.)(.*)\1$/s, "$2"));
    return '""';
  });
  return { path, language, text, code, strings };
}

/** The programs among some files. Tests are left out, and so are helpers that read no input. */
export function entryPoints(all: readonly SourceFile[]): EntryPoint[] {
  const sources = all.filter(({ code }) => !TEST_LIBRARY.test(code));
  const programs = sources.filter(mayStart).map((main) => {
    const files = [main];
    for (const file of files)
      files.push(...neededBy(file, sources, files).filter((other) => !files.includes(other)));
    return { main, files };
  });
  const interactive = programs.filter(({ files }) =>
    files.some(({ code }) => READS_INPUT.test(code)),
  );
  // Any script can be run, but one that is imported and has no main part of its own is a module.
  const isModule = ({ main }: EntryPoint) =>
    (main.language === "python" || main.language === "javascript") &&
    !/__name__|require\.main/.test(main.code) &&
    programs.some(({ files }) => files.indexOf(main) > 0);
  const tops = interactive.filter((program) => !isModule(program));
  return [tops, interactive, programs].find((some) => some.length > 0) ?? [];
}

/** Whether a program looks at its command line. */
export function takesArguments({ files }: EntryPoint): boolean {
  return files.some(
    ({ code }) =>
      /argv|argparse/.test(code.replace(/main\s*\([^)]*\)\s*\{/, "")) ||
      /\bargs\s*[.[),]/.test(code.replace(/void\s+main\s*\([^)]*\)/, "")),
  );
}

/** The types that a Java file declares at its top level, its public one, and the class that has `main`. */
export function javaTypes({ code }: SourceFile): {
  names: string[];
  fileName?: string;
  mainClass?: string;
} {
  const [names, open]: [string[], (string | undefined)[]] = [[], []];
  let [declared, fileName, mainClass]: (string | undefined)[] = [];
  const tokens =
    /(public\s+(?:\w+\s+)*?)?(?<!\.)\b(?:class|enum|interface|record)\s+(\w+)|[{}]|\bvoid\s+main\s*\(/g;
  for (const [token, isPublic, name] of code.matchAll(tokens)) {
    if (token === "{") open.push(declared);
    else if (token === "}") open.pop();
    else if (!name) mainClass ??= open.filter(Boolean).join("$");
    if (name && open.length === 0) names.push(name);
    if (isPublic && open.length === 0) fileName = name;
    declared = name;
  }
  const scope = /\bpackage\s+([\w.]+)/.exec(code)?.[1];
  return { names, fileName, mainClass: scope && mainClass ? `${scope}.${mainClass}` : mainClass };
}

/** The words of a program that reads no file: a long list of strings, or one string that it splits. */
export function wordsWithin({ files }: EntryPoint): string[] {
  if (files.some(({ code }) => READS_FILE.test(code))) return [];
  const LIST =
    /(?:["']\p{L}{2,}["']\s*,\s*){7,}["']\p{L}+["']|["'][\p{L}\s,]{60,}["']+\s*\)?\s*\.split/gu;
  const strings = new Set(
    files.flatMap((file) => file.strings.flatMap((text) => text.split(/[\s,]+/))),
  );
  const words = files
    .flatMap(({ text }) => text.match(LIST) ?? [])
    .flatMap((list) => list.replace(/\.split$/, "").match(/\p{L}+/gu) ?? []);
  return words.filter((word) => strings.has(word));
}

function mayStart({ language, code, path }: SourceFile): boolean {
  if (language === "java") return /\bvoid\s+main\s*\(/.test(code);
  if (language === "c" || language === "c++") return /\bmain\s*\([^;{]*\{/.test(code);
  return !/(?:^|\/)(?:setup|__init__|conftest)\.py$|\.(?:test|spec|config)\.[cm]?js$/.test(path);
}

/** The files that one file draws on, besides those in `have`. Of several that would do, the nearest. */
function neededBy(
  file: SourceFile,
  sources: readonly SourceFile[],
  have: readonly SourceFile[],
): SourceFile[] {
  const others = sources.filter(
    (other) => other.language === file.language || (isC(file) && isC(other)),
  );
  const wanted = new Set(namesWanted(file));
  for (const name of have.flatMap(namesOffered)) wanted.delete(name);
  const offers = others
    .filter((other) => !isC(other) || !mayStart(other))
    .map((other) => ({ other, names: namesOffered(other) }));
  const found = [...wanted].flatMap((name) => {
    const offering = offers.flatMap(({ other, names }) => (names.includes(name) ? other : []));
    return offering.length > 0
      ? best(offering, (other) => [nearness(other, file), -other.path.length])
      : [];
  });
  return [...new Set(found)];
}

function isC({ language }: SourceFile): boolean {
  return language === "c" || language === "c++";
}

/** The names by which other files ask for a file. In C those are its own, and its functions'. */
function namesOffered(file: SourceFile): string[] {
  if (file.language === "java") return javaTypes(file).names;
  if (!isC(file)) return [stemOf(file.path)];
  const defined = file.code.matchAll(
    /^(?!static)\S[^;(){}=\n]*?\b(\w+)(?:::~?\w+)?\s*\([^;{}]*\{/gm,
  );
  const isHeader = /\.h\w*$/.test(file.path);
  return [
    file.path.replace(/.*\//, ""),
    ...(isHeader ? [] : [stemOf(file.path), ...[...defined].map(([, name]) => `${name}()`)]),
  ];
}

function namesWanted(file: SourceFile): string[] {
  const { language, code, strings } = file;
  if (language === "javascript") return strings.filter((text) => text.startsWith(".")).map(stemOf);
  if (language === "python")
    return (
      code
        .match(/^\s*(?:from|import)\b.*/gm)
        ?.join()
        .match(/\w+/g) ?? []
    );
  const words = code.match(/\w+/g) ?? [];
  if (language === "java") return words;
  const included = strings
    .filter((text) => languageOf(text))
    .map((text) => text.replace(/.*\//, ""));
  return [...included, ...included.map(stemOf), ...words.map((word) => `${word}()`)];
}

function stemOf(path: string): string {
  return path.replace(/.*\/|\.\w+$/g, "");
}

/** How many folders two files have in common. */
function nearness(a: SourceFile, b: SourceFile): number {
  const [own = [], other = []] = [a, b].map(({ path }) => path.split("/").slice(0, -1));
  const parting = own.findIndex((folder, i) => folder !== other[i]);
  return parting < 0 ? own.length : parting;
}
