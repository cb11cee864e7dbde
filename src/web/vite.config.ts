// This folder holds the pages: explorer/, playground/ and verify/. codegen/ makes their types from
// the schema. This file builds the first two into dist/web, and verify/ has its own config.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The server sends these .gz files to clients that accept gzip, so it need not compress them. */
const gzipAssets: Plugin = {
  name: 'gzip-assets',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      const path = join(dir, name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
    }
  },
};

export default defineConfig({
  // Relative addresses work under any prefix that a proxy strips.
  base: './',
  plugins: [gzipAssets],
  build: {
    outDir: here('../../dist/web'),
    emptyOutDir: true,
    reportCompressedSize: false,
    // The limit (in kB) allows for GraphiQL, which is one large chunk that the page needs at once.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: { explorer: here('index.html'), playground: here('playground/index.html') },
      // This drops warnings about "use client", which matters only for server rendering.
      onLog: (level, log, report) => {
        if (log.code !== 'MODULE_LEVEL_DIRECTIVE') report(level, log);
      },
    },
  },
});
