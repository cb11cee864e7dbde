import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ELEMENTS } from '../../src/solver/elements/index.js';
import { aliased } from '../support/client.js';
import { linesOf } from '../support/histories.js';
import { enumerateSpellings } from '../support/oracles/counting.js';
import { startTestServer } from '../support/server.js';

const SYMBOLS = ELEMENTS.map(({ symbol }) => symbol);
const STORED = 'input result { ... on ElementSpellingsResult { stuckAt } }';

/** Finds the letter after the longest prefix that has a spelling. */
function stuckAt(letters: string): number | null {
  let length = letters.length;
  while (enumerateSpellings(letters.slice(0, length), SYMBOLS).length === 0) length--;
  return length === letters.length ? null : length + 1;
}

describe('stuckAt', () => {
  it('is the letter that no spelling gets past, in an answer and in its record', async () => {
    const server = await startTestServer();
    const part = fc.constantFrom(...SYMBOLS, ...'adegjlmqrtxz');
    const words = fc
      .sample(fc.array(part, { minLength: 1, maxLength: 7 }), { numRuns: 80, seed: 1 })
      .map((parts) => parts.join('').toLowerCase());
    const expected = words.map((word) => ({ stuckAt: stuckAt(word) }));
    expect(expected).toEqual(expect.arrayContaining([{ stuckAt: null }, { stuckAt: 1 }]));

    const { data } = await server.query(
      aliased(words.length, (i) => `elementSpellings(text: "${words[i]}", limit: 0) { stuckAt }`),
    );
    expect(Object.values(data)).toEqual(expected);
    const records = await server.records(STORED);
    expect(records).toHaveLength(words.length);
    for (const { input, result } of records) expect(result.stuckAt).toBe(stuckAt(input.text));
  });

  it('counts only letters, and is not stored', async () => {
    const server = await startTestServer();
    const text = `${'Ü, '.repeat(9999)}q`;
    expect(await server.ask(`{ elementSpellings(text: "${text}") { stuckAt } }`)).toEqual({
      stuckAt: 10_000,
    });
    expect(JSON.parse((await server.lines())[0]!).outcome).toEqual({ spellings: [], total: '0' });
  });

  it('is read from what earlier releases wrote', async () => {
    const written = readFileSync('test/support/fixtures/summaries.jsonl', 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter(({ kind, summary }) => kind === 'ELEMENT_SPELLINGS' && summary !== null);
    const lines = linesOf(written.length, (record) => {
      const { input, outcome, ...entry } = written[record.entry.sequence - 1];
      return { ...record, input, outcome, entry: { ...record.entry, ...entry } };
    });
    const records = await (await startTestServer({ lines })).records(STORED);

    const expected = written.map(({ input, outcome }) =>
      outcome.total === '0' ? stuckAt(input.text) : null,
    );
    expect(expected).toEqual(expect.arrayContaining([null, 1]));
    expect(records.map(({ result }) => result.stuckAt)).toEqual(expected);
  });
});
