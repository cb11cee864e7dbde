import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Without this, the tests load graphql's ES build and the libraries its CommonJS one.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/{browser,package,postgres}/**'],
    // Several tests wait out a timeout, so two at once suit even two cores.
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
