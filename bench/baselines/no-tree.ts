import { ok } from 'node:assert';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { KNIGHTQL, scratchFile } from '../harness/servers.js';

const GROW_TREE = /^export async function growTree\(.*\) \{$/m;

/** Copies this build, makes its growTree return at once, and returns the copy's program. */
export function buildWithoutTree(): string {
  const folder = `${scratchFile()}.no-tree`;
  cpSync('dist', join(folder, 'dist'), { recursive: true });
  cpSync('package.json', join(folder, 'package.json'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));

  const file = join(folder, 'dist/src/history/store/grow-tree.js');
  const source = readFileSync(file, 'utf8');
  ok(GROW_TREE.test(source), 'growTree was not found.');
  writeFileSync(file, source.replace(GROW_TREE, '$& return undefined;'));
  return join(folder, KNIGHTQL);
}
