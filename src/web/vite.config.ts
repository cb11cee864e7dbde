import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  build: {
    outDir: here('../../dist/web'),
    emptyOutDir: true,
    // GraphiQL is one large chunk, and the page can show nothing without it.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: { explorer: here('index.html'), playground: here('playground/index.html') },
      // React libraries say "use client", which means nothing without server rendering.
      onLog: (level, log, report) => {
        if (log.code !== 'MODULE_LEVEL_DIRECTIVE') report(level, log);
      },
    },
  },
});
