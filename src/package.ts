import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Found by the package's own name, so that it is right from src/, from dist/ and when installed.
const require = createRequire(import.meta.url);
const MANIFEST = require.resolve('knightql/package.json');

export const VERSION = (require(MANIFEST) as { version: string }).version;

/** The path of something that the build makes. */
export function builtFile(path: string): string {
  return join(dirname(MANIFEST), 'dist', path);
}
