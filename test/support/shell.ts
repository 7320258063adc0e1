/** Marks the tests that need a POSIX shell. */
import { spawnSync } from "node:child_process";
import { test } from "vitest";

/** Windows may have an `sh`, but it runs no script by its first line, so it does not count. */
export const hasSh = process.platform !== "win32" && spawnSync("sh", ["-c", ":"]).status === 0;

/** A `test` that is skipped where there is no `sh`. End its name with "(needs sh)". */
export const withSh = test.runIf(hasSh);
