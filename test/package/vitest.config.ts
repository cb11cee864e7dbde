import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Each test installs every dependency, and may have to compile SQLite.
  test: { include: ['test/package/*.test.ts'], testTimeout: 20 * 60_000 },
});
