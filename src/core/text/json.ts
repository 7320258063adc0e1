/** Reading JSON that may be damaged. */
import type { BaseIssue } from "valibot";

/** The value that some JSON holds, or nothing if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Names the field that a schema turned down. */
export function describeIssue(issue: BaseIssue<unknown>): string {
  const field = issue.path?.map((step) => step.key).join(".");
  if (!field) return "it is not a JSON object";
  if (issue.input === undefined) return `"${field}" is missing`;
  return `"${field}" ${issue.message.startsWith("must") ? issue.message : "has a wrong value"}`;
}
