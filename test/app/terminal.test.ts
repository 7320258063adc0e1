import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { truncateSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, player } from "../support/fibber.ts";
import { hasSh } from "../support/shell.ts";

/** Every released command, with its own flags. Add to this; never take away. */
const COMMANDS = {
  hangman: "seed words length misses host debug daily bluff review set language swap",
  "hangman solve": "length pattern wrong words budget",
  twenty: "seed deck classic no-learn ask host turns",
  race: "seed root hard speed",
  "deck print": "",
  "deck sort": "trace",
  "deck check": "",
  "deck convert": "force",
  "learned list": "deck",
  "learned forget": "deck all",
  "learned export": "deck force",
  "merkle root": "file scheme hex-leaves",
  "merkle tree": "file scheme hex-leaves",
  "merkle proof": "index file scheme hex-leaves",
  "merkle verify": "root leaf size hex-leaves",
  "seal hangman": "base misses alphabet",
  "seal twenty": "base",
  "seal list": "base",
  challenge: "hint host length misses base language deck reply list",
  open: "seed review base",
  share: "set language swap misses deck base",
  "check hangman": "words input strategy each timeout jobs",
  "check twenty": "deck input each timeout jobs",
  "check merkle": "root",
  stats: "",
  "history export": "force",
  "history import": "",
  web: "port no-open",
};

test.each(Object.entries(COMMANDS))(
  "the help of %s starts with an example, and has its flags",
  (command, flags) => {
    const { status, stdout } = player().run(`${command} --help`);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(new RegExp(`^Examples?:\n  fibber ${command}`)),
    ]);
    for (const flag of `json ${flags}`.trim().split(" ")) expect(stdout).toContain(`  --${flag} `);
  },
);

test("alone under a pipe it prints help; wrong usage exits 2", () => {
  const me = player();
  expect(me.run("")).toMatchObject({ status: 0, stdout: expect.stringContaining("Commands:") });
  expect(me.json("").all).toEqual([
    { event: "help", commands: expect.arrayContaining(["hangman"]) },
  ]);
  for (const command of ["hangmen", "deck", "stats extra", "race --fast", "twenty --host fair"])
    expect(me.run(command)).toMatchObject({ status: 2, stdout: "" });
});

test.each([
  "hangman",
  "hangman --length 5",
  "twenty",
  "twenty --classic",
  "twenty --ask",
  "race",
  "seal hangman --base http://a.example/",
])("%s ends quietly with its input", (command) => {
  expect(player().run(command)).toMatchObject({ status: 0, stderr: "" });
});

test("an overlong line is refused, and the next is read", () => {
  const { events } = player().json("hangman --misses 5", ["5".repeat(100_000), "5\r"]);
  expect(events).toMatchObject([
    { event: "invalid", message: expect.stringContaining("8 KiB") },
    { pattern: "_____" },
  ]);
});

test.each([
  ["hangman --words", 64],
  ["deck check", 256],
  ["history import", 2047],
  ["merkle root --file", 512],
])("%s refuses more than %i MiB", (command, mebibytes) => {
  const me = player();
  truncateSync(join(me.folder, me.file("big.txt", "")), mebibytes * 2 ** 20 + 1);
  expect(me.run(`${command} big.txt`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${mebibytes} MiB`),
  });
});

test("a closed output pipe ends the program quietly", async () => {
  const me = player();
  const child = me.start(`merkle tree --json --file ${me.file("l.txt", "a\n".repeat(50_000))}`);
  await once(child.stdout, "data");
  child.stdout.destroy();
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  expect([status, errors]).toEqual([0, []]);
});

test("web serves the app on loopback, and nothing else", async () => {
  const me = player();
  const child = me.start("web --port 0 --no-open --json");
  try {
    const { event, url } = JSON.parse((await once(child.stdout, "data")).toString());
    const { hostname, port } = new URL(url);
    const statusOf = async (path, headers = {}) =>
      (await once(get({ hostname, port, path, headers }), "response"))[0].resume().statusCode;
    expect([event, hostname]).toEqual(["serving", "127.0.0.1"]);
    expect(
      await Promise.all(
        ["/", "/fibber.html", "/../../package.json", "/%2e%2e/data/english.txt", "/assets"].map(
          (path) => statusOf(path),
        ),
      ),
    ).toEqual([200, 200, 404, 404, 404]);
    expect(await statusOf("/", { host: "elsewhere.example" })).toBe(403);
    expect(me.run(`web --port ${port} --no-open`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("is in use"),
    });
  } finally {
    child.kill();
  }
});

// `script` lends the program a terminal, by way of `sh`. Its flags differ on other systems.
const onTerminal = test.runIf(
  hasSh && process.platform === "linux" && spawnSync("script", ["--version"]).status === 0,
);

onTerminal.each(["", "--classic"])(
  "twenty %s takes back a last yes at Play again (needs sh)",
  async (flag) => {
    const me = player();
    const deck = me.file("pets.csv", "name,Does it purr?\ncat,y\ndog,n");
    const command = `"${process.execPath}" "${BIN}" twenty --deck ${deck} --seed x ${flag}`;
    const child = spawn("script", ["-qc", command, "/dev/null"], me.options);
    const turns = [
      ["purr?", "y"],
      ["cat", "y"],
      ["Play again", "/undo"],
      ["cat", "y"],
      ["Play again", "n"],
    ];
    let shown = "";
    for await (const piece of child.stdout) {
      shown += piece;
      if (turns.length === 0 || !shown.includes(turns[0][0])) continue;
      child.stdin.write(`${turns.shift()[1]}\r`);
      shown = "";
    }
    expect(turns).toEqual([]);
    expect(me.json("stats").events[0].games).toMatchObject([{ rounds: 1 }]);
  },
);

onTerminal("a hang-up leaves the terminal as it found it (needs sh)", () => {
  const me = player();
  const session = me.file(
    "session.sh",
    `"${process.execPath}" "${BIN}" hangman --length 5 --misses 5 </dev/tty &
    until stty -a | grep -q -e -icanon; do sleep 0.1; done
    sleep 0.5; kill -HUP $!; wait $!
    echo "status $?, mode $(stty -a | grep -o -e '-\\?icanon')."`,
  );
  const options = { ...me.options, encoding: "utf8", timeout: 30_000 } as const;
  const child = spawnSync("script", ["-qc", `sh ${session}`, "/dev/null"], options);
  expect(child.stdout).toContain("status 129, mode icanon.");
});
