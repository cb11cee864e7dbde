import { describe, expect, it, vi } from 'vitest';
import { CanonicalText } from '../../../src/history/format/canonical-json.js';
import { openTestStore } from '../../support/database.js';
import { appenderFor } from '../../support/pending-records.js';
import { verdictOn } from '../../support/histories.js';

describe('a verification', () => {
  it('parses no long text on the event loop, and still finds one that is not canonical', async () => {
    const store = await openTestStore();
    const append = appenderFor(store);
    const distances = Array.from({ length: 100_000 }, (_, square) => square % 700);
    await append({ outcome: { distances } });
    await append({ outcome: new CanonicalText(JSON.stringify({ layers: [], distances })) });

    const parse = vi.spyOn(JSON, 'parse');
    expect(await verdictOn(store)).toMatchObject({
      checked: 1,
      fault: { message: 'Record 2 was changed: its column outcome is not as written.' },
    });
    expect(Math.max(0, ...parse.mock.calls.map(([text]) => text.length))).toBeLessThan(100_000);
  });
});
