/** Reads users' files, and says in plain words why one cannot be used. */
import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { InputError } from "../errors.ts";
import { checkSize } from "../limits.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of the path is a file, not a folder",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be larger than the system allows",
  EEXIST: "a file of that name already exists",
};

/** The `code` of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A system error as a message that names the path and the cause. */
export function fileError(path: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  return new InputError(`${path}: ${CAUSES[errorCode(error) ?? ""] ?? (error as Error).message}.`);
}

/** Reads a whole file of at most `limit` bytes. `kind` reads as in "the limit for a word list". */
export function readBytes(path: string, limit: number, kind: string): Uint8Array {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    const stats = fstatSync(file);
    checkSize(path, stats.size, limit, kind);
    if (stats.isFile()) return readFileSync(file);
    // A pipe or a device has no size, and may never end.
    const chunks: Uint8Array[] = [];
    const chunk = Buffer.alloc(2 ** 16);
    for (let total = 0; ; ) {
      const read = readSync(file, chunk);
      if (read === 0) return Buffer.concat(chunks);
      total += read;
      checkSize(path, total, limit, kind);
      chunks.push(Buffer.from(chunk.subarray(0, read)));
    }
  } catch (error) {
    throw fileError(path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** A file that ships with Fibber. */
export function packageFile(path: string): URL {
  return new URL(
    path,
    pathToFileURL(createRequire(import.meta.url).resolve("fibber/package.json")),
  );
}
