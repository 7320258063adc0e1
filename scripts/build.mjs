/**
 * Builds into dist whatever is out of date: `node scripts/build.mjs [PART]`. The parts are built in
 * order, and it stops after the one that is named.
 */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const TSX = "--import tsx";
const VITE = "node_modules/vite/bin/vite.js build --config";

const RULES = /^src\/(core|tables|\w+\/rules|\w+\/node)\/(?!terminal\/|web\/)/;
const WEB = [/^src\/(?!\w+\/(node|terminal)\/)/, /^dist\/data\//, /^vite\.web/];

/** What each part reads, what it writes, and the arguments of each `node` that makes it. */
const PARTS = {
  words: {
    reads: [/^scripts\/build-words/, /^data\/[^/]+$/],
    writes: [/^dist\/data\/(english|common)\.txt/],
    steps: ["scripts/build-words.mjs"],
  },
  meanings: {
    reads: [/^scripts\/build-meanings/, /^data\/blocked/, /^dist\/data\/english\.txt/],
    writes: [/^dist\/data\/meanings\.txt/],
    steps: ["scripts/build-meanings.mjs"],
  },
  licences: {
    reads: [/^scripts\/build-licences/, /^LICENSE/],
    writes: [/^dist\/data\/licences\.txt/],
    steps: ["scripts/build-licences.mjs"],
  },
  decks: {
    reads: [/^scripts\/.*deck/, /^data\//, RULES],
    writes: [/^dist\/data\/\w+\.json/],
    steps: [`${TSX} scripts/build-decks.ts`],
  },
  misses: {
    reads: [/^scripts\/build-misses/, /^dist\/data\/english\.txt/, RULES],
    writes: [/^dist\/data\/misses\.txt/],
    steps: [`${TSX} scripts/build-misses.ts`],
  },
  library: {
    reads: [
      /^src\/(?!\w+\/(terminal|web)\/)/,
      /^scripts\/build-data-modules/,
      /^dist\/data\/.*\.(txt|json)$/,
    ],
    writes: [/^dist\/(?!data\/|terminal\/|web\/)/, /^dist\/data\/.*\.(js|ts)$/],
    steps: [
      "node_modules/typescript/bin/tsc -p tsconfig/library.json",
      "scripts/build-data-modules.mjs",
    ],
  },
  terminal: {
    reads: [/^src\/(?!\w+\/web\/)/, /^vite\.terminal/],
    writes: [/^dist\/terminal\//],
    steps: [`${VITE} vite.terminal.config.ts`],
  },
  web: {
    reads: WEB,
    writes: [/^dist\/web\/(?!fibber\.html)/],
    steps: [`${VITE} vite.web.config.ts`],
  },
  single: {
    reads: WEB,
    writes: [/^dist\/web\/fibber\.html/],
    steps: [`${VITE} vite.web.config.ts --mode single`],
  },
};

const READ_BY_ALL = /^(package(-lock)?\.json|tsconfig.*|scripts\/build\.mjs)$/;
/** Holds, for each part, the hashes of what it read and wrote when it was last built. */
const RECORDS = "node_modules/.cache/fibber-build";

function filesIn(folder, recursive) {
  return readdirSync(folder, { recursive, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name).replaceAll("\\", "/"));
}

function filesLike(patterns) {
  const folders = ["data", "dist", "scripts", "src", "tsconfig"];
  return [...filesIn(".", false), ...folders.flatMap((folder) => filesIn(folder, true))]
    .filter((path) => patterns.some((pattern) => pattern.test(path)))
    .sort();
}

function hashOf(patterns) {
  const hash = createHash("sha256").update(process.env.FIBBER_SITE ?? "");
  for (const path of filesLike(patterns)) hash.update(`\0${path}\0`).update(readFileSync(path));
  return hash.digest("hex");
}

function update(name, { reads, writes, steps }) {
  const [record, read] = [join(RECORDS, name), hashOf([READ_BY_ALL, ...reads])];
  if (existsSync(record) && readFileSync(record, "utf8") === read + hashOf(writes)) return;
  for (const path of [record, ...filesLike(writes)]) rmSync(path, { force: true });
  for (const step of steps) {
    // Standard output is left alone: `npm pack` and piped games print their results there.
    const { status } = spawnSync(process.execPath, step.split(" "), { stdio: ["ignore", 2, 2] });
    if (status !== 0) process.exit(status ?? 1);
  }
  writeFileSync(record, read + hashOf(writes));
}

const last = process.argv[2];
if (last !== undefined && !Object.hasOwn(PARTS, last)) {
  console.error(`There is no part "${last}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
for (const folder of [RECORDS, "dist/data"]) mkdirSync(folder, { recursive: true });
for (const [name, part] of Object.entries(PARTS)) {
  update(name, part);
  if (name === last) break;
}
