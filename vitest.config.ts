/** Test settings. A file's suffix says what it needs, and each need is a project of its own. */
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const BROWSER = "test/**/*.browser.test.ts";
const PACKAGE = "test/**/*.package.test.ts";

export default defineConfig({
  test: {
    setupFiles: ["test/support/seed.ts"],
    // Left alone, Vitest uses one core of two. The spare worker fills in while another waits.
    maxWorkers: availableParallelism() + 1,
    // A worker loads each module once for all of its files, so a test must restore what it replaces.
    isolate: false,
    unstubEnvs: true,
    unstubGlobals: true,
    // Generous, because no test measures speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
    projects: [
      {
        extends: true,
        test: { name: "node", include: ["test/**/*.test.ts"], exclude: [BROWSER, PACKAGE] },
      },
      { extends: true, test: { name: "browser", include: [BROWSER] } },
      { extends: true, test: { name: "package", include: [PACKAGE] } },
    ],
  },
});
