/** Loaded into a measured program: reports its peak memory in KB and its CPU time in ms as it exits. */
const { readFileSync, writeSync } = require("node:fs");

function peak() {
  try {
    // On Linux, maxRSS starts at the size of the parent process.
    return /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
  } catch {
    return String(process.resourceUsage().maxRSS);
  }
}

process.on("exit", () => {
  const { user, system } = process.cpuUsage();
  writeSync(3, `${peak()} ${(user + system) / 1000}`);
});
