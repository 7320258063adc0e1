/** Test settings. Two suites need more than `npm test` may ask for, so each has a mode. */
import { defineConfig } from "vitest/config";

const SUITES: Record<string, string> = {
  // These install Fibber, which needs the network.
  package: "test/package/*.check.ts",
  // These need Firefox and WebKit.
  browsers: "test/browsers/*.check.ts",
};

export default defineConfig(({ mode }) => {
  // Generous, because no test measures speed.
  const timeout = mode in SUITES ? 900_000 : 120_000;
  return {
    test: {
      include: [SUITES[mode] ?? "test/**/*.test.ts"],
      setupFiles: ["test/support/seed.ts"],
      testTimeout: timeout,
      hookTimeout: timeout,
    },
  };
});
