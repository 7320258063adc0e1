/** RFC 6962 roots beside merkletreejs and OpenSSL, as whole programs on the same file. */
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { FIBBER, launch, medians, scratch } from "./launch.ts";
import { printTable } from "./report.ts";

/** The seconds that OpenSSL alone takes for one leaf and one parent; NaN if it is not installed. */
const floor = [11, 65].reduce((seconds, bytes) => {
  const flags = ["speed", "-mr", "-seconds", "1", "-bytes", `${bytes}`, "-evp", "sha256"];
  const rate = /^\+F:.*:([\d.]+)$/m.exec(spawnSync("openssl", flags).stdout?.toString() ?? "");
  return seconds + bytes / Number(rate?.[1]);
}, 0);

const rows = [];
for (const leaves of [100_000, 1_000_000]) {
  const file = join(scratch, "leaves.txt");
  writeFileSync(file, Array.from({ length: leaves }, (_, i) => `leaf${i}\n`).join(""));
  const [fibber, rival] = await medians(5, [
    () => launch([FIBBER, "merkle", "root", "--scheme", "rfc6962", "--file", file]),
    () => launch(["bench/rivals/merkletreejs.mjs", file]),
  ]);
  if (fibber.stdout !== rival.stdout) throw new Error("The roots differ.");
  rows.push({
    Leaves: leaves,
    Fibber: `${(fibber.ms / 1000).toFixed(2)} s, ${fibber.mb} MB`,
    merkletreejs: `${(rival.ms / 1000).toFixed(2)} s, ${rival.mb} MB`,
    "Times as fast": (rival.ms / fibber.ms).toFixed(1),
    "Share of memory": (fibber.mb / rival.mb).toFixed(2),
    "Times openssl speed": (fibber.ms / 1000 / (floor * leaves)).toFixed(1),
  });
}
printTable(rows);
