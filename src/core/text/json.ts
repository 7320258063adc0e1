/** Reading JSON that may be damaged. */
import type { BaseIssue } from "valibot";

/** Far deeper than any of Fibber's formats. Much deeper still, and writing it overflows the stack. */
const DEEPEST = 100;

/** The value that some JSON holds, or nothing if it is not JSON or is nested past all reason. */
export function parseJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return isDeeperThan(DEEPEST, value) ? undefined : value;
  } catch {
    return undefined;
  }
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => isDeeperThan(depth - 1, part));
}

/** Names the field that a schema turned down. */
export function describeIssue(issue: BaseIssue<unknown>): string {
  const field = issue.path?.map((step) => step.key).join(".");
  if (!field) return "it is not a JSON object";
  if (issue.input === undefined) return `"${field}" is missing`;
  return `"${field}" ${issue.message.startsWith("must") ? issue.message : "has a wrong value"}`;
}
