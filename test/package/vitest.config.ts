import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/package/*.test.ts'],
    // An install fetches every dependency, and may have to compile SQLite.
    testTimeout: 20 * 60_000,
    // Removing an install's files can take a busy machine more than the default 10 s.
    hookTimeout: 5 * 60_000,
  },
});
