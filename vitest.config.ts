import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** No record in test/support/fixtures is dated after this, so no test's clock is before it. */
const AFTER_FIXTURES = Date.parse('2026-12-30');
const CLOCK = fileURLToPath(new URL('test/support/clock.cjs', import.meta.url));

export default defineConfig({
  // Without this, the tests load graphql's ES build and the libraries its CommonJS one.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/{browser,interop,package,postgres,stress}/**'],
    setupFiles: [CLOCK],
    env: {
      TEST_CLOCK_AHEAD_MS: String(Math.max(0, AFTER_FIXTURES - Date.now())),
      NODE_OPTIONS: `--require ${JSON.stringify(CLOCK)}`,
    },
    // Several tests wait out a timeout, so two at once suit even two cores.
    maxWorkers: 2,
    // Loading the server's libraries again for each file would take longer than most files do.
    isolate: false,
    restoreMocks: true,
    // Only a hang should reach this: the longest test takes most of a minute on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
});
