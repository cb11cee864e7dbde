import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { databaseWith } from '../support/fixtures.js';
import { startTestServer } from '../support/server.js';

// Version 1.2 wrote this history for a token's user. It must never be made again.
const LINES = readFileSync('test/support/fixtures/format-1-pieces.jsonl', 'utf8')
  .trimEnd()
  .split('\n');

describe('a history of other pieces, routes and checks', () => {
  it('opens, verifies and replays', async () => {
    const { ask } = await startTestServer({ database: await databaseWith(LINES) });
    expect(await ask('{ verifyHistory { intact checked } }')).toEqual({
      intact: true,
      checked: 12,
    });
    for (const line of LINES) {
      const { id, inputSummary } = JSON.parse(line).entry;
      expect(await ask(`mutation { replay(id: "${id}") { outcome } }`), inputSummary).toEqual({
        outcome: expect.stringMatching(/IDENTICAL|EQUIVALENT/),
      });
    }
  });
});
