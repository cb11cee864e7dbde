import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.js';

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ['test/browser/**/*.test.ts'],
    exclude: [],
    // A browser and a server already fill two cores.
    fileParallelism: false,
    // browser.ts starts the browser as it loads, so each file must load it anew.
    isolate: true,
    expect: { poll: { timeout: 10_000 } },
  },
});
