import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

/** Returns the code blocks under a heading of the frontend guide, with `url` as their server. */
export function recipes(heading: string, url = '') {
  const section = readFileSync('docs/frontends.md', 'utf8')
    .split(/^## /m)
    .find((text) => text.startsWith(`${heading}\n`))!;
  return [...section.matchAll(/^```\w+\n(.*?)^```$/gms)].map(([, code]) =>
    code!.replaceAll('http://127.0.0.1:4000', url),
  );
}

/** Returns the output that a recipe's comment promises. */
export const promisedOutput = (code: string) =>
  `${/console\.log\(.*\); \/\/ (.*)/.exec(code)![1]}\n`;

/**
 * Makes a folder inside the package, so that `knightql` and the libraries resolve as for a user.
 */
export function projectFolder() {
  const folder = mkdtempSync(resolve('dist/recipe-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Makes a project with a `src` folder, and installs the package's frontend parts in it. */
export function installedProject() {
  const folder = projectFolder();
  mkdirSync(join(folder, 'src'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  for (const path of ['package.json', 'schema.graphql', 'dist/src/client']) {
    cpSync(path, join(folder, 'node_modules/knightql', path), { recursive: true });
  }
  return folder;
}

export async function run(cwd: string, command: string, ...args: string[]) {
  const program = command === 'node' ? process.execPath : resolve('node_modules/.bin', command);
  const { stdout } = await promisify(execFile)(program, args, {
    cwd,
    env: { PATH: process.env.PATH },
  }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}
