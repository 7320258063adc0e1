/**
 * Adds up the suites' results, and fails unless all of them ran and passed. Each argument names a
 * suite, which left Vitest's report in NAME.json and its exit status in NAME.status.
 */
import { readFileSync } from "node:fs";
import { basename } from "node:path";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const hasFailed = ({ status }) => status === "failed";

function count(suite) {
  const { numPassedTests: passed, numFailedTests, testResults } = read(`${suite}.json`);
  // A file that does not load, or whose set-up throws, has no failed test to show for it.
  const broken = testResults.filter(
    (file) => hasFailed(file) && !file.assertionResults.some(hasFailed),
  );
  const isSound = read(`${suite}.status`) === 0 && passed > 0;
  return { passed, failed: Math.max(numFailedTests + broken.length, isSound ? 0 : 1) };
}

const total = { passed: 0, failed: 0 };
for (const suite of process.argv.slice(2)) {
  try {
    const { passed, failed } = count(suite);
    total.passed += passed;
    total.failed += failed;
  } catch (error) {
    console.error(`The suite "${basename(suite)}" left no report: ${error.message}`);
    total.failed += 1;
  }
}
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
