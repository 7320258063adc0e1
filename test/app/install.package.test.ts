import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { launch } from "../support/browser.ts";
import { examplesIn } from "../support/examples.ts";
import { player } from "../support/fibber.ts";

const CHECKOUT = resolve(".");
const GIT_URL = `git+${pathToFileURL(CHECKOUT)}`;
const ROOT = "0264d08de65fcd9ee5767a3c8e87a56a6f554137082898a10fd228331c092ffa";

/** An empty project outside the checkout. */
function outside() {
  const { folder, home, file } = player();
  file("package.json", '{"type":"module","private":true}');
  const env = {
    ...process.env,
    FIBBER_HOME: home,
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
  };
  const sh = (command, input = "") =>
    execSync(command, { cwd: folder, env, input, encoding: "utf8", stdio: "pipe" });
  return { folder, file, sh };
}

function expectAllGames(sh, fibber) {
  const games = {
    "hangman --length 5 --misses 1": "zzzzz\n",
    "twenty --no-learn": "n\n".repeat(21),
    "twenty --classic": "n\n".repeat(21),
    [`race --root ${ROOT} --speed 100`]: "word\n".repeat(6),
  };
  for (const [game, input] of Object.entries(games))
    expect(sh(`${fibber} ${game} --json`, input)).toContain('"event":"end"');
}

test("from npm pack: it plays, and the library's examples type-check, run and bundle", async () => {
  const { folder, file, sh } = outside();
  const [{ filename, files }] = JSON.parse(
    sh(`npm pack "${CHECKOUT}" --json --pack-destination "${folder}"`),
  );
  expect(files.map(({ path }) => path)).toEqual(
    expect.arrayContaining(["dist/web/index.html", "dist/data/licences.txt", "LICENSE"]),
  );
  sh(`npm install ./${filename}`);
  expectAllGames(sh, "npx --no fibber");

  const page = readFileSync("docs/library.md", "utf8");
  const examples = [...examplesIn(page, "ts"), ...examplesIn(page, "js")];
  const names = examples.map(({ code }, i) => file(`example${i}.ts`, code));
  const misuse =
    'import { merkleRoot } from "fibber/merkle";\n// @ts-expect-error\nmerkleRoot([1]);';
  const compilerOptions = { strict: true, module: "nodenext", target: "es2023", types: [] };
  file(
    "tsconfig.json",
    JSON.stringify({ compilerOptions, files: [...names, file("misuse.ts", misuse)] }),
  );
  sh(`node "${CHECKOUT}/node_modules/typescript/bin/tsc"`);
  for (const [i, { output }] of examples.entries()) expect(sh(`node example${i}.js`)).toBe(output);

  // The chat bot again, this time as a page that Vite builds and a browser runs.
  file("index.html", '<script type="module" src="./example0.ts"></script>');
  sh(`node "${CHECKOUT}/node_modules/vite/bin/vite.js" build`);
  const browser = await launch();
  onTestFinished(() => browser.close());
  const tab = await browser.newPage();
  await tab.route("**/*", (route) => {
    const path = new URL(route.request().url()).pathname;
    return route.fulfill({ path: join(folder, "dist", path) });
  });
  let printed = "";
  tab.on("console", (message) => {
    printed += `${message.text()}\n`;
  });
  await tab.goto("http://127.0.0.1/index.html");
  await expect.poll(() => printed, { timeout: 30_000 }).toBe(examples[0].output);
  const [script] = readdirSync(join(folder, "dist/assets"));
  expect(readFileSync(join(folder, "dist/assets", script), "utf8")).not.toContain("Marie Curie");
});

test("from a git URL, as a dependency", () => {
  const { sh } = outside();
  sh(`npm install --allow-git=all "${GIT_URL}"`);
  expectAllGames(sh, "npx --no fibber");
});

test("from a git URL, globally", () => {
  const { folder, sh } = outside();
  sh(
    `npm install --global --install-links --allow-git=all --prefix "${folder}/global" "${GIT_URL}"`,
  );
  expectAllGames(sh, "global/bin/fibber");
});

test("in a fresh clone, npm start installs, builds and plays", () => {
  const { sh } = outside();
  sh(`git clone "${CHECKOUT}" clone`);
  expectAllGames(sh, "npm start --silent --prefix clone --");
});
