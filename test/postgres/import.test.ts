import { describe, expect, it, vi } from 'vitest';
import { PostgresQueryRunner } from 'typeorm/driver/postgres/PostgresQueryRunner.js';
import { runCommand } from '../support/command.js';
import { sql } from '../support/database.js';
import { databaseWith } from '../support/fixtures.js';
import { linesOf } from '../support/histories.js';

describe('a history that has just been imported', () => {
  it('has statistics, and is read in short ranges, which need none', async () => {
    const database = await databaseWith(linesOf(1000));
    const estimate = `SELECT reltuples FROM pg_class WHERE oid = 'computation'::regclass`;
    expect(await sql(database, estimate)).toEqual([{ reltuples: 1000 }]);

    const query = vi.spyOn(PostgresQueryRunner.prototype, 'query');
    await runCommand(['export', '--database', database]);
    const widths = query.mock.calls
      .filter(([statement]) => statement.includes('json_build_array'))
      .map(([, [low, high] = []]) => high - low + 1);
    expect(widths).toEqual(Array(8).fill(125));
  });
});
