/** Checks the program of one folder: as a command says, or as it is found there. */
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { at, best } from "../../core/lists.ts";
import { errorCode, fileError } from "../../core/node/files.ts";
import { series } from "../../core/text/phrases.ts";
import { type Report, resultOf, unrunnable } from "../rules/finding.ts";
import type { Subject } from "../rules/program.ts";
import { type EntryPoint, entryPoints, takesArguments } from "../rules/sources.ts";
import { build } from "./build.ts";
import { StartError, startProgram } from "./child-program.ts";
import { type GameFile, ownFile, type Recognise, supply, workingFolder } from "./game-file.ts";
import { copyOf, type FolderFile, filesIn, sourcesIn } from "./workspace.ts";

/** What differs between the games whose programs are checked. */
export interface Assignment {
  /** "word list" or "deck". */
  readonly noun: string;
  /** The flag that names such a file, and its place in a command: `--words` and `{words}`. */
  readonly name: string;
  /** The file that the flag named. */
  readonly given?: GameFile;
  /** The arguments to try, in order, on a program that does not start without any. */
  readonly argumentLists: readonly (readonly string[])[];
  readonly recognise: Recognise;
  /** A file to use where there is no other. */
  builtIn?(): GameFile;
  /** What a program that reads no file holds in its source. */
  within?(program: EntryPoint): GameFile | undefined;
  check(subject: Subject, file: GameFile): Promise<Report>;
}

/** How to run programs. */
export interface Running {
  /** The command; none if the program is to be found. */
  readonly args: readonly string[];
  readonly input?: readonly string[];
  readonly timeoutMs: number;
}

/** C's `printf` holds its output back from a pipe, unless it is run under this. */
const UNBUFFERED = ["stdbuf", "-o0"] as const;
const MOST_ENTRY_POINTS = 8;

/** Checks a folder. Throws a `StartError` if there is nothing in it that can be tried. */
export async function checkFolder(
  folder: string,
  assignment: Assignment,
  running: Running,
): Promise<Report> {
  try {
    return await (running.args.length > 0 ? checkCommand : checkSources)(
      folder,
      assignment,
      running,
    );
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw new StartError(fileError((error as NodeJS.ErrnoException).path ?? folder, error).message);
  }
}

/** Runs a command in the folder itself. One that shows nothing while it waits is run again, unbuffered. */
async function checkCommand(
  folder: string,
  assignment: Assignment,
  running: Running,
): Promise<Report> {
  const files = assignment.given ? [] : filesIn(folder);
  const own = await ownFile(folder, files, sourcesIn(folder, files), assignment.recognise);
  const isHandedOver = [...running.args, ...(running.input ?? [])].some((text) =>
    text.includes(`{${assignment.name}}`),
  );
  const file = assignment.given ?? own ?? (isHandedOver ? assignment.builtIn?.() : undefined);
  if (!file) throw noFile(assignment);
  const checkWith = (args: readonly string[]) =>
    assignment.check(subjectOf(assignment, { ...running, args }, folder, file.path), file);
  const report = await checkWith(running.args);
  const isSilent =
    !report.hasStarted &&
    resultOf(report) === "unreadable" &&
    report.findings[0]?.printed.length === 0;
  // It is not the first choice, because it stops programs built with AddressSanitizer.
  if (!isSilent || spawnSync(UNBUFFERED[0], [UNBUFFERED[1], "true"]).status !== 0) return report;
  const unbuffered = await checkWith([...UNBUFFERED, ...running.args]);
  return unbuffered.findings.some(({ typed }) => typed.length === 0) ? report : unbuffered;
}

/** Tries every program of the folder, and reports on the one that plays. */
async function checkSources(
  folder: string,
  assignment: Assignment,
  running: Running,
): Promise<Report> {
  const files = filesIn(folder);
  const programs = entryPoints(sourcesIn(folder, files));
  const paths = programs.map(({ main }) => main.path);
  const advice = "Give the command that starts it, after --.";
  if (programs.length === 0)
    throw new StartError(
      `There is no Java, Python, C, C++ or JavaScript program in the folder. ${advice}`,
    );
  if (programs.length > MOST_ENTRY_POINTS)
    throw new StartError(
      `The folder has ${programs.length} programs. For a class, use --each. For one of them, give its command after --.`,
    );
  const reports: Report[] = [];
  for (const program of programs)
    reports.push(await checkProgram(program, folder, files, assignment, running));
  if (programs.length === 1) return at(reports, 0);

  const playing = reports.filter(({ hasStarted }) => hasStarted);
  const named = (some: readonly Report[]) =>
    series(
      some.map((report) => at(paths, reports.indexOf(report))),
      "and",
    );
  const [first] = playing;
  if (!first) {
    const causes = reports.map((report, i) => `${paths[i]}: ${report.findings[0]?.message}`);
    return unrunnable(
      `None of its programs could be played. ${causes.join(" ")}`,
      reports[0]?.findings[0]?.printed,
    );
  }
  const resultsOf = (report: Report) =>
    [resultOf(report), ...report.marks.map(({ result }) => result)].join();
  if (new Set(playing.map(resultsOf)).size > 1) {
    const results = playing.map((report) => `${named([report])} (${resultOf(report)})`);
    return unrunnable(
      `Several programs play, and their marks differ: ${series(results, "and")}. Name the one to mark: ${advice.toLowerCase()}`,
    );
  }
  const others = reports.filter((report) => report !== first);
  const idle = others.filter(({ hasStarted }) => !hasStarted);
  const notes = [
    playing.length > 1 ? ` ${named(playing.slice(1))} got the same marks.` : "",
    idle.length > 0 ? ` ${named(idle)} could not be played.` : "",
  ];
  return { ...first, summary: first.summary + notes.join("") };
}

/** Builds one program in a copy of its folder, and checks it. */
async function checkProgram(
  program: EntryPoint,
  original: string,
  files: readonly FolderFile[],
  assignment: Assignment,
  running: Running,
): Promise<Report> {
  const own =
    assignment.within?.(program) ??
    (await ownFile(original, files, program.files, assignment.recognise));
  const file = own ?? assignment.given ?? assignment.builtIn?.();
  if (!file) throw noFile(assignment);
  const workspace = copyOf(original, files);
  try {
    const site = { workspace, files, folder: workingFolder(program, workspace.copy) };
    const path = supply(file, program, site);
    const command = await build(program, site);
    if (!Array.isArray(command)) return command;
    const reports: Report[] = [];
    for (const args of [[], ...(takesArguments(program) ? assignment.argumentLists : [])]) {
      const subject = subjectOf(
        assignment,
        { ...running, args: [...command, ...args] },
        site.folder,
        path,
      );
      const report = await assignment.check(subject, file);
      const source =
        own?.path ??
        (assignment.given ? `--${assignment.name}` : `Fibber's own ${assignment.noun}`);
      const ran = `Ran ${[program.main.path, ...args].join(" ")}, with ${source}.`;
      reports.push({ ...report, summary: `${report.summary} ${ran}` });
      if (report.hasStarted) return at(reports, reports.length - 1);
    }
    const furthest = best(reports, ({ findings }) => [findings[0]?.typed.length ?? 0]);
    // It may only lack what its author's machine had, unless it got some way with its own files.
    const isOwnFault =
      own && reports.length === 1 && furthest.findings.every(({ typed }) => typed.length > 0);
    if (isOwnFault) return furthest;
    return {
      ...furthest,
      findings: furthest.findings.map((finding) => ({ ...finding, kind: "unreadable" })),
    };
  } finally {
    workspace.remove();
  }
}

function subjectOf(
  { name }: Assignment,
  { args, input, timeoutMs }: Running,
  folder: string,
  file: string,
): Subject {
  const fill = (text: string) => text.replaceAll(`{${name}}`, () => file);
  return {
    launch: (isPatient, own) =>
      startProgram({ args: own, folder: resolve(folder), timeoutMs }, isPatient),
    args: args.map(fill),
    input: input?.map(fill),
    file,
  };
}

function noFile({ noun, name }: Assignment): StartError {
  return new StartError(
    `No ${noun} was found in the folder. Name the one that the program reads with --${name}.`,
  );
}
