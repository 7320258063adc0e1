import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { examplesIn } from "../support/examples.ts";
import { BIN, player } from "../support/fibber.ts";
import { withSh } from "../support/shell.ts";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(page, "utf8");

test.each(examplesIn(read("docs/library.md"), "js"))(
  "library example %# prints what the page says",
  ({ code, output }) => {
    expect(
      execFileSync(process.execPath, ["--input-type=module"], { input: code, encoding: "utf8" }),
    ).toBe(output);
  },
);

withSh.each(PAGES.filter((page) => examplesIn(read(page), "sh").length > 0))(
  "the commands of %s run, in order (needs sh)",
  (page) => {
    const { options } = player();
    for (const { code, output } of examplesIn(read(page), "sh")) {
      const script = `fibber() { "${process.execPath}" "${BIN}" "$@"; }\n${code}`;
      const printed = execFileSync("sh", ["-ec", script], {
        ...options,
        input: "",
        encoding: "utf8",
        stdio: "pipe",
      });
      expect(printed).toEqual(output ?? expect.stringMatching(/\S/));
    }
  },
);

test.each(PAGES)("the links and paths of %s exist", (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, path]) =>
    join(dirname(page), path),
  );
  const paths = [...read(page).matchAll(/[` ]((?:src|test|bench|scripts)\/[\w./-]+)/g)].map(
    ([, path]) => path,
  );
  // The architecture page's worked example is a file that the reader is to write.
  expect(
    [...links, ...paths].filter((path) => !existsSync(path) && !path.includes("generous")),
  ).toEqual([]);
});
