/** Test settings. The mode `package` runs the tests that install Fibber, which need the network. */
import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "package" ? "test/package/*.check.ts" : "test/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    // Generous, because no test measures speed.
    testTimeout: mode === "package" ? 900_000 : 120_000,
    hookTimeout: 120_000,
  },
}));
