/** Builds a program in its temporary copy, and gives the command that starts it. */
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { basename, delimiter, dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { decodeText } from "../../core/text/decode.ts";
import { linesOf, type Report, unrunnable } from "../rules/finding.ts";
import { type EntryPoint, javaTypes, type SourceLanguage } from "../rules/sources.ts";
import { type FolderFile, put, type Workspace } from "./workspace.ts";

/** Where a program is built. */
export interface Site {
  readonly workspace: Workspace;
  readonly files: readonly FolderFile[];
  /** The folder that it will run in. */
  readonly folder: string;
}

type Builder = (program: EntryPoint, site: Site, out: string) => Promise<string[]>;

/** A build that failed, or could not be tried. */
class BuildError extends Error {
  printed: readonly string[] = [];
}

const BUILD_MS = 600_000;
const LINES_SHOWN = 8;
/** These make a short run of the JVM about twice as cheap. */
const QUICK_JVM = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
/** Into a pipe, C holds its output back. This runs before `main`, and makes it print at once. */
const UNBUFFER = `#include <stdio.h>
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
`;

const run = promisify(execFile);
const tools = new Map<string, Promise<string>>();

const BUILDERS: Readonly<Record<SourceLanguage, Builder>> = {
  java,
  python,
  c: native,
  "c++": native,
  javascript: async ({ main }, { workspace }) => [
    process.execPath,
    join(workspace.copy, main.path),
  ],
};

/** The command that starts a program, or the report that it cannot be built. */
export async function build(program: EntryPoint, site: Site): Promise<string[] | Report> {
  try {
    const out = mkdtempSync(join(site.workspace.root, "build-"));
    return await BUILDERS[program.main.language](program, site, out);
  } catch (error) {
    if (!(error instanceof BuildError)) throw error;
    return unrunnable(`${program.main.path} ${error.message}`, error.printed);
  }
}

async function java({ main, files }: EntryPoint, site: Site, out: string): Promise<string[]> {
  const { copy } = site.workspace;
  // A file must be named after its public class, and course sites rename what is handed in.
  const sources = files.map((file) => {
    const name = javaTypes(file).fileName;
    const path = join(dirname(file.path), name ? `${name}.java` : basename(file.path));
    put(join(out, path), decodeText(readFileSync(join(copy, file.path)), file.path));
    return path;
  });
  const jars = site.files.flatMap(({ path }) => (/\.jar$/i.test(path) ? join(copy, path) : []));
  const folders = main.path.split("/").map((_, i, parts) => join(copy, ...parts.slice(0, i)));
  const quick = QUICK_JVM.map((flag) => `-J${flag}`);
  const flags = [
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-proc:none",
    "-cp",
    [".", ...jars].join(delimiter),
  ];
  await compile("javac", [...quick, ...flags, "-d", ".", ...sources], out);
  const settings = ["file.encoding=UTF-8", "stdout.encoding=UTF-8", "java.awt.headless=true"];
  const path = [out, ...jars, site.folder, ...folders].join(delimiter);
  const mainClass = javaTypes(main).mainClass || basename(main.path, ".java");
  return ["java", ...QUICK_JVM, ...settings.map((own) => `-D${own}`), "-cp", path, mainClass];
}

async function native(
  { main, files }: EntryPoint,
  { workspace }: Site,
  out: string,
): Promise<string[]> {
  const isIncluded = (path: string) =>
    files.some(({ strings }) => strings.some((text) => basename(text) === basename(path)));
  const units = files.filter(
    (file) => file === main || (!/\.h\w*$/.test(file.path) && !isIncluded(file.path)),
  );
  const isPlain = units.every(({ language }) => language === "c");
  const [unbuffer, program] = [
    join(out, isPlain ? "unbuffer.c" : "unbuffer.cpp"),
    join(out, "program.exe"),
  ];
  put(unbuffer, UNBUFFER);
  const headers = [...new Set(files.map(({ path }) => dirname(path)))].flatMap((own) => [
    "-iquote",
    own,
  ]);
  const standard = isPlain ? ["-std=gnu11", "-fcommon"] : ["-std=gnu++2a"];
  // A path that starts with a dash must not be taken for a flag.
  const paths = units.map(({ path }) => (path.startsWith("-") ? `./${path}` : path));
  await compile(
    isPlain ? "gcc" : "g++",
    ["-w", ...standard, ...headers, ...paths, unbuffer, "-o", program, "-lm"],
    workspace.copy,
  );
  return [program];
}

async function python({ main, files }: EntryPoint, { workspace, folder }: Site): Promise<string[]> {
  const isOld = files.some(
    ({ code }) =>
      /^\s*print +["\w]/m.test(code) || (/\braw_input\(/.test(code) && !/raw_input *=/.test(code)),
  );
  const version = isOld ? "2" : "3";
  const found = tools.get(version) ?? findPython(version);
  tools.set(version, found);
  return [await found, relative(folder, join(workspace.copy, main.path)).replace(/^-/, "./-")];
}

/** The interpreter itself, since a version manager's stand-in for it is slow to start. */
async function findPython(version: string): Promise<string> {
  const script = "import sys; print(str(sys.version_info[0]) + sys.executable)";
  for (const [name = "", ...flags] of [[`python${version}`], ["python"], ["py", `-${version}`]]) {
    const { stdout } = await run(name, [...flags, "-c", script]).catch(() => ({ stdout: "" }));
    if (stdout.startsWith(version)) return stdout.slice(1).trim();
  }
  throw new BuildError(`needs Python ${version}, which is not installed.`);
}

async function compile(tool: string, args: readonly string[], cwd: string): Promise<void> {
  try {
    await run(tool, args, { cwd, timeout: BUILD_MS, maxBuffer: 2 ** 26 });
  } catch (error) {
    const {
      code,
      stderr = "",
      message,
    } = error as { code?: unknown; stderr?: string; message: string };
    if (code === "ENOENT") throw new BuildError(`needs ${tool}, which is not installed.`);
    const printed = linesOf(stderr || message).slice(0, LINES_SHOWN);
    const cause = printed.find((line) => /error|undefined/.test(line)) ?? printed[0];
    throw Object.assign(new BuildError(`does not compile here: ${cause}`), { printed });
  }
}
