import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// The package is found by its own name, which works from src/, from dist/ and when installed.
const require = createRequire(import.meta.url);
const MANIFEST = require.resolve('knightql/package.json');

export const VERSION = (require(MANIFEST) as { version: string }).version;

export function builtFile(path: string): string {
  return join(dirname(MANIFEST), 'dist', path);
}
