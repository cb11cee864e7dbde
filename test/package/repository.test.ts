import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { satisfies } from 'semver';
import { describe, expect, it } from 'vitest';
import { temporaryFolder } from '../support/database.js';

interface LockedPackage {
  engines?: { node?: string };
  optional?: boolean;
}

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

describe('package.json', () => {
  it('accepts exactly the versions of Node that every required package accepts', () => {
    const locked: Record<string, LockedPackage> = JSON.parse(
      readFileSync('package-lock.json', 'utf8'),
    ).packages;
    const ranges = Object.entries(locked)
      .filter(([path, { optional }]) => path !== '' && !optional)
      .flatMap(([, { engines }]) => engines?.node ?? []);

    const disagreements = [];
    for (let major = 18; major <= 40; major++) {
      for (let minor = 0; minor <= 30; minor++) {
        const version = `${major}.${minor}.0`;
        const accepted = ranges.every((range) => satisfies(version, range));
        if (accepted !== satisfies(version, manifest.engines.node)) disagreements.push(version);
      }
    }
    expect(disagreements).toEqual([]);
  });

  // The lockfile does not reach someone who installs the package.
  it('pins the library whose output the history hashes', () => {
    expect(manifest.dependencies['safe-stable-stringify']).toMatch(/^\d+\.\d+\.\d+$/);
  });
});

describe('a checkout with core.autocrlf, as on Windows', () => {
  it('has the committed bytes of the schema and the fixtures', () => {
    const clone = temporaryFolder();
    const git = (...args: string[]) => execFileSync('git', args, { maxBuffer: 2 ** 26 });
    git('clone', '--quiet', '--config', 'core.autocrlf=true', '.', clone);

    const listed = git('-C', clone, 'ls-files', 'schema.graphql', 'test/support/fixtures');
    const files = listed.toString().trim().split('\n');
    expect(files).toContain('test/support/fixtures/format-1.jsonl');
    const changed = files.filter(
      (file) => !readFileSync(join(clone, file)).equals(git('cat-file', 'blob', `HEAD:${file}`)),
    );
    expect(changed).toEqual([]);
  });
});
