import fc from 'fast-check';
import pLimit from 'p-limit';
import { describe, expect, it } from 'vitest';
import { makeCursor } from '../../src/graphql/history/cursor.js';
import { ChainVerifier } from '../../src/history/audit/chain.js';
import { verifyExport } from '../../src/history/audit/verify-export.js';
import { VerificationError } from '../../src/history/errors.js';
import { runCommand } from '../support/command.js';
import { bytesOf, FIXTURE_LINES, FIXTURE_RECORDS } from '../support/fixtures.js';
import { at, dialerCount, shortestPath } from '../support/operations.js';
import { spawnServer } from '../support/program.js';

const ODD = ['\0', '\ud800', '\ufeff', '\u2028', '😀', 'İ', '٣', '"', '\\', '\n', '\r', '\t', ' '];
const textOf = (units: string, maxLength = 14) =>
  fc.string({
    maxLength,
    unit: fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom(...units) },
      { weight: 1, arbitrary: fc.constantFrom(...ODD) },
    ),
  });

/** Generates a valid text with one stretch replaced. */
const damaged = (valid: fc.Arbitrary<string>, filler: fc.Arbitrary<string>) =>
  fc.tuple(valid, fc.nat(), fc.nat(3), filler).map(([text, seed, length, insert]) => {
    const from = seed % (text.length + 1);
    return text.slice(0, from) + insert + text.slice(from + length);
  });

const names = fc.oneof(textOf('abhzAZ0189-', 4), fc.stringMatching(/^[a-z]{1,9}[1-9]\d{0,11}$/));
const boards = fc.constantFrom(null, { infinite: true }, { size: 1e9 });
const maps = fc.oneof(
  fc.array(textOf('.#xX01,; ')),
  damaged(fc.constant('....\n.#..\n....'), textOf('.#1,;', 2)).map((map) => [map]),
);
const cursors = fc.oneof(
  damaged(fc.nat().map(makeCursor), textOf('AZaz09_-=', 2)),
  fc.oneof(fc.double(), fc.maxSafeInteger()).map(makeCursor),
);

const TARGETS: [string, string, fc.Arbitrary<object>][] = [
  [
    'square names',
    shortestPath(),
    fc.record({ board: boards, start: fc.record({ name: names }), end: fc.constant(at(1, 2)) }),
  ],
  [
    'trap maps',
    shortestPath(),
    fc.record({ trapMap: maps, start: fc.constant(at(0, 0)), end: fc.constant(at(0, 0)) }),
  ],
  [
    'cursors',
    'query ($after: String) { history(after: $after) { edges { cursor } pageInfo { hasPreviousPage } } }',
    fc.record({ after: cursors }),
  ],
  [
    'BigInt',
    dialerCount(),
    fc.record({
      length: fc.constant(30),
      modulus: fc.oneof(
        textOf('0123456789+-.ex'),
        fc.jsonValue(),
        fc.double(),
        fc.bigInt().map(String),
      ),
    }),
  ],
  [
    'times',
    'query ($since: DateTime) { history(filter: { since: $since }) { totalCount } }',
    fc.record({
      since: damaged(fc.constant('2026-12-31T23:59:59.999+14:00'), textOf('0169:-Z', 1)),
    }),
  ],
];

const REWRITES: [RegExp, (found: string) => string][] = [
  [/"\w+":/g, (key) => `${key} `],
  [/"\w+":/g, (key) => `${key}"forged",${key}`],
  [/\w(?=":)/g, (letter) => `\\u00${letter.charCodeAt(0).toString(16)}`],
  [/(?<=":)\d+(?=[,}])/g, (digits) => `${digits}.0`],
  [/"\w+":"\w+","\w+":"\w+"/g, (pair) => pair.split(',').reverse().join()],
];

describe('fuzzed input', () => {
  it('gets an answer or a clear refusal from the built server', async () => {
    const { query, ask, database } = await spawnServer();
    for (const [name, document, variables] of TARGETS) {
      const codes = new Set<string>();
      // Several are sent at once, so that they share a commit.
      await pLimit(16).map(fc.sample(variables, { seed: 4, numRuns: 120 }), async (given) => {
        const code = (await query(document, given)).errors?.[0].extensions.code ?? 'answer';
        expect(['answer', 'BAD_USER_INPUT', 'LIMIT_EXCEEDED'], JSON.stringify(given)).toContain(
          code,
        );
        codes.add(code);
      });
      expect([...codes], name).toEqual(expect.arrayContaining(['answer', 'BAD_USER_INPUT']));
    }
    expect(await ask('{ verifyHistory { intact } }')).toEqual({ intact: true });
    // However odd its input, no true record is taken for a forgery.
    expect(await runCommand(['verify', '--recompute', '--database', database])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(' 0 different'),
    });
  });

  it('never passes as a line of an export unless it is one', async () => {
    const retyped = fc
      .tuple(
        fc.constantFrom(...FIXTURE_RECORDS),
        fc.constantFrom('entry', 'request'),
        fc.nat(),
        fc.jsonValue(),
      )
      .map(([record, part, seed, value]) => {
        const keys = Object.keys(record[part]);
        return JSON.stringify({
          ...record,
          [part]: { ...record[part], [keys[seed % keys.length]!]: value },
        });
      });
    // These lines keep their values, so every hash holds, but they are not in canonical form.
    const nonCanonical = fc
      .tuple(fc.constantFrom(...FIXTURE_LINES), fc.constantFrom(...REWRITES), fc.nat())
      .map(([line, [pattern, rewrite], seed]) => {
        const matches = [...line.matchAll(pattern)];
        const { 0: found, index } = matches[seed % matches.length]!;
        return line.slice(0, index) + rewrite(found) + line.slice(index + found.length);
      });
    const lines = fc.oneof(
      nonCanonical,
      damaged(fc.constantFrom(...FIXTURE_LINES), textOf('{}[]:,0a', 3)),
      retyped,
      fc.json(),
      fc.uint8Array(),
    );
    await fc.assert(
      fc.asyncProperty(lines, async (line) => {
        // This keeps the text as given, because a record that is written again is always canonical.
        const given = Buffer.from(line)
          .toString()
          .split(/[\r\n]/)
          .map((text) => text.trim())
          .filter(Boolean);
        const passed = [];
        try {
          for await (const record of verifyExport(
            bytesOf(line),
            new ChainVerifier({ partial: true }),
          ))
            passed.push({ text: given[passed.length], hash: record.hash });
        } catch (error) {
          expect(error).toBeInstanceOf(VerificationError);
          expect((error as VerificationError).message).toMatch(/^Line \d+: [ -~]+$/);
        }
        for (const { text, hash } of passed)
          expect(text).toBe(
            FIXTURE_LINES[FIXTURE_RECORDS.findIndex((record) => record.hash === hash)],
          );
      }),
      { seed: 5, numRuns: 2000 },
    );
  });
});
