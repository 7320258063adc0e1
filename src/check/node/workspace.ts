/** A student's folder: its files, and a copy of it in which the program can be built and run. */
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { decodeText } from "../../core/text/decode.ts";
import { grouped } from "../../core/text/phrases.ts";
import { languageOf, type SourceFile, sourceFile } from "../rules/sources.ts";
import { StartError } from "./child-program.ts";

/** A file of a student's folder. */
export interface FolderFile {
  /** From the folder, with forward slashes. */
  readonly path: string;
  readonly size: number;
}

/** A temporary folder. */
export interface Workspace {
  readonly root: string;
  /** The copy. It lies deep enough for a path such as `../words.txt` to stay inside the root. */
  readonly copy: string;
  remove(): void;
}

const LIMIT = { files: 5000, bytes: 512 * 2 ** 20 };
/** What tools leave in a project. Some hold programs of their own. */
const CLUTTER =
  /^(?:\..*|__MACOSX|__pycache__|node_modules|v?env|site-packages|CMakeFiles|cmake-build-.*)$/;

const open = new Set<Workspace>();

process.on("exit", () => {
  for (const workspace of open) workspace.remove();
});

/** The files of a folder and its subfolders. Links to folders are not followed. */
export function filesIn(folder: string): FolderFile[] {
  const files: FolderFile[] = [];
  const subfolders = [""];
  let bytes = 0;
  for (const parent of subfolders)
    for (const entry of readdirSync(join(folder, parent), { withFileTypes: true })) {
      if (CLUTTER.test(entry.name)) continue;
      const path = parent + entry.name;
      const stats = statSync(join(folder, path), { throwIfNoEntry: false });
      if (entry.isDirectory()) subfolders.push(`${path}/`);
      if (stats?.isFile()) files.push({ path, size: stats.size });
      bytes += stats?.size ?? 0;
      if (files.length + subfolders.length > LIMIT.files || bytes > LIMIT.bytes)
        throw new StartError(
          `The limit for a program's folder is ${grouped(LIMIT.files)} files and ${LIMIT.bytes / 2 ** 20} MiB, and this has more. Run the check in the program's own folder.`,
        );
    }
  return files.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** The source files among a folder's files. */
export function sourcesIn(folder: string, files: readonly FolderFile[]): SourceFile[] {
  return files.flatMap(({ path }) => {
    const language = languageOf(path);
    return language
      ? sourceFile(path, language, decodeText(readFileSync(join(folder, path)), path))
      : [];
  });
}

/** Copies a folder's files. The copy is removed when Fibber exits, at the latest. */
export function copyOf(folder: string, files: readonly FolderFile[]): Workspace {
  const root = mkdtempSync(join(tmpdir(), "fibber-check-"));
  const workspace = {
    root,
    copy: join(root, "class", "student", "program"),
    remove() {
      open.delete(workspace);
      rmSync(root, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  open.add(workspace);
  for (const { path } of files) {
    const target = join(workspace.copy, path);
    mkdirSync(dirname(target), { recursive: true });
    copyFileSync(join(folder, path), target);
  }
  const packages = resolve(folder, "node_modules");
  if (existsSync(packages)) symlinkSync(packages, join(root, "node_modules"), "junction");
  return workspace;
}

/** Writes a file of the copy, in the place of one that may be read-only. */
export function put(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { force: true });
  writeFileSync(path, content);
}
