import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.js';

// This runs the same tests as on SQLite, but newDatabase() makes PostgreSQL databases.
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    globalSetup: 'test/postgres/setup.ts',
    include: [
      'test/{graphql,history,server,stress,postgres}/**/*.test.ts',
      'test/cli/{audit,open-server,prune}.test.ts',
    ],
    exclude: ['**/sqlite*.test.ts', 'test/stress/{huge-maps,pool,fuzz}.test.ts'],
  },
});
