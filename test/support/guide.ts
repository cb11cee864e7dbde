import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

/** The code blocks under a heading of the frontend guide, aimed at `url`. */
export function recipes(heading: string, url = '') {
  const section = readFileSync('docs/frontends.md', 'utf8')
    .split(/^## /m)
    .find((text) => text.startsWith(`${heading}\n`))!;
  return [...section.matchAll(/^```\w+\n(.*?)^```$/gms)].map(([, code]) =>
    code!.replaceAll('http://127.0.0.1:4000', url),
  );
}

/** What a recipe's comment says that it prints. */
export const promisedOutput = (code: string) =>
  `${/console\.log\(.*\); \/\/ (.*)/.exec(code)![1]}\n`;

/** Inside the package, so that `knightql` and the libraries resolve as they would for a user. */
export function projectFolder() {
  const folder = mkdtempSync(resolve('dist/recipe-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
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
