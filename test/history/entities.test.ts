import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Computation } from '../../src/history/entities/computation.js';
import { digest, ENTRY, REQUEST_NAMES } from '../../src/history/format/version-1.js';
import { TEXT_COLUMNS } from '../../src/history/store/row.js';
import { openTestDatabase, openTestStore } from '../support/database.js';
import { appenderFor } from '../support/pending-records.js';
import { FIXTURE_RECORDS } from '../support/fixtures.js';

describe('the Computation entity', () => {
  it('has the fields of format 1 as it was released, and no others', async () => {
    const [{ entry, request }] = FIXTURE_RECORDS;
    expect(Object.keys(ENTRY).sort()).toEqual(Object.keys(entry));
    expect([...Object.keys(REQUEST_NAMES), 'document', 'variables'].sort()).toEqual(
      Object.keys(request),
    );

    const database = await openTestDatabase();
    const { columns } = await database.read(async ({ dataSource }) =>
      dataSource.getMetadata(Computation),
    );
    const fields = Object.entries({ ...ENTRY, ...REQUEST_NAMES, hash: digest });
    expect(
      Object.fromEntries(
        columns.map((column) => [column.propertyName, [column.isNullable, column.type === 'blob']]),
      ),
    ).toEqual(
      Object.fromEntries([
        ...fields.map(([name, schema]) => [
          name,
          [schema.safeParse(null).success, schema === digest],
        ]),
        ...TEXT_COLUMNS.map((name) => [name, [false, false]]),
      ]),
    );
  });

  it('is read alike by a scan and by its repository, to the last bit of a number', async () => {
    const store = await openTestStore();
    const append = appenderFor(store);
    const values = fc.record({
      durationMs: fc.double({ min: Number.MIN_VALUE, noNaN: true, noDefaultInfinity: true }),
      summary: fc.option(fc.string({ unit: 'binary' }).map((text) => text.replaceAll('\0', ''))),
    });
    const samples = fc.sample(values, { seed: 1, numRuns: 500 });
    const rows = await Promise.all(samples.map(append));
    expect(rows).toMatchObject(samples);

    const scanned = [];
    for await (const batch of (await store.select({})).scan()) scanned.push(...batch);
    expect(scanned).toEqual(rows);
  });
});
