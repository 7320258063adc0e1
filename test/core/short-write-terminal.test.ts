/** Every way of writing, when the disk takes only the start of what it is given. */
import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, player } from "../support/fibber.ts";

const hasShell = spawnSync("sh", ["-c", "ulimit -f 1"]).status === 0;

/** Runs a command whose files cannot grow past some blocks of 512 bytes. */
function cramped(me, blocks, command, lines = []) {
  const args = ["-c", `ulimit -f ${blocks}; exec "$@"`, "sh", process.execPath, BIN];
  const input = lines.map((line) => `${line}\n`).join("");
  return spawnSync("sh", [...args, ...command.split(" ")], {
    ...me.options,
    input,
    encoding: "utf8",
  });
}
const HISTORY = resolve("test/released/history-v1.jsonl");

describe.skipIf(!hasShell)("a short write (needs sh)", () => {
  test.each([
    ["deck convert zoo a.csv", "a.csv"],
    ["deck convert zoo a.xlsx", "a.xlsx"],
    ["learned export a.txt --deck zoo", "a.txt"],
    ["history export a.jsonl", "a.jsonl"],
  ])("%s fails, and leaves the old file whole", (command, file) => {
    const me = player();
    me.run(["history", "import", HISTORY]);
    me.file(file, "the old file");
    const { status, stdout, stderr } = cramped(me, 1, `${command} --force`);
    expect([status, stdout, stderr]).toEqual([
      2,
      "",
      expect.stringContaining(`${file}: the file would be larger`),
    ]);
    expect(readFileSync(join(me.folder, file), "utf8")).toBe("the old file");
    expect(readdirSync(me.folder).sort()).toEqual([file, "home"]);
  });

  test("an import fails, and a second one completes it", () => {
    const me = player();
    const file = me.file("h.jsonl", readFileSync(HISTORY));
    expect(cramped(me, 1, `history import ${file}`)).toMatchObject({ status: 2, stdout: "" });
    const [{ added, known }] = me.json(`history import ${file}`).all;
    expect([added > 0, added + known]).toEqual([true, 9]);
  });

  test("a seal is not said to be saved, and leaves no fragment", () => {
    const me = player();
    const { stdout, stderr } = cramped(me, 0, "seal hangman", ["otter"]);
    expect([stdout, stderr]).toEqual([
      expect.stringContaining("cannot be saved"),
      expect.stringContaining("nothing is being saved"),
    ]);
    expect(readdirSync(join(me.home, "kept"))).toEqual([]);
  });

  test("a score pad and a daily round keep what they had", () => {
    const me = player();
    const [{ link }] = player().json("seal twenty", ["tea"]).events;
    const steps = [
      [`open ${link}`, ["Is it wet?", "y"], ["Is it hot?", "y"], "pads"],
      ["hangman --daily 2026-01-02", ["z"], ["q"], "daily"],
    ];
    for (const [command, first, second, folder] of steps) {
      me.run(command, first);
      const files = () =>
        readdirSync(join(me.home, folder)).map((name) =>
          readFileSync(join(me.home, folder, name), "utf8"),
        );
      const before = files();
      expect(cramped(me, 0, command, second).stderr).toContain("nothing is being saved");
      expect([before.length, files()]).toEqual([1, before]);
    }
  });

  test("a file that is replaced keeps its permissions, and a link to it stays a link", () => {
    const me = player();
    const [real, link] = [me.file("real.csv", "old"), "link.csv"].map((name) =>
      join(me.folder, name),
    );
    chmodSync(real, 0o600);
    symlinkSync(real, link);
    expect(me.run("deck convert zoo link.csv --force").status).toBe(0);
    expect([lstatSync(link).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([true, 0o600]);
    expect(readFileSync(real, "utf8")).toContain("camel");
  });
});
