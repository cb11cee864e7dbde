import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { KNIGHTQL, scratchFile } from '../harness/servers.js';

/** The release of history format 1. */
export const RELEASE = 'a86f9fc';

/** Builds that release from this repository, on today's libraries. Returns its program. */
export function buildRelease(): string {
  const folder = `${scratchFile()}.release`;
  mkdirSync(folder);
  const input = execFileSync('git', ['archive', RELEASE], { maxBuffer: 2 ** 26 });
  execFileSync('tar', ['x', '-C', folder], { input });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  execFileSync('node_modules/.bin/tsc', ['--project', folder, '--noCheck']);
  return join(folder, KNIGHTQL);
}
