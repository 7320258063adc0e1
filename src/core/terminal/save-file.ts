/** Writes a whole file or none of it. */
import {
  chmodSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../errors.ts";
import { errorCode, fileError } from "../node/files.ts";

/** Saves a file. One that exists is replaced only if `force` is set, and only by a complete one. */
export function saveFile(path: string, content: string | Uint8Array, force: boolean = false): void {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isFile() && !force)
      throw new InputError(`${path} already exists. Add --force to replace it.`);
    // A device or a pipe must be written to, not replaced.
    if (old && !old.isFile()) writeFileSync(path, content);
    else replaceFile(old ? realpathSync(path) : path, content, old?.mode);
  } catch (error) {
    throw fileError(path, error);
  }
}

function replaceFile(path: string, content: string | Uint8Array, mode?: number): void {
  const draft = join(dirname(path), `.fibber-${crypto.randomUUID()}.tmp`);
  try {
    writeFileSync(draft, content, { flush: true, mode });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Makes a folder and its parents, for the user's eyes only. */
export function makeFolder(path: string): void {
  // Node's own recursive mode never returns where a parent exists and refuses children, as /proc does.
  if (statSync(path, { throwIfNoEntry: false })) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path, { mode: 0o700 });
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  }
}
