import { type MigrationInterface, type QueryRunner, Table } from 'typeorm';

/** The tables of history format 1. */
export class CreateHistory1798156800000 implements MigrationInterface {
  readonly name = 'CreateHistory1798156800000';

  async up(runner: QueryRunner): Promise<void> {
    const bytes = runner.dataSource.driver.supportedDataTypes.includes('bytea') ? 'bytea' : 'blob';
    await runner.createTable(
      new Table({
        name: 'computation',
        columns: [
          { name: 'sequence', type: 'integer', isPrimary: true },
          { name: 'version', type: 'integer' },
          { name: 'id', type: 'text' },
          { name: 'createdAt', type: 'bigint' },
          { name: 'kind', type: 'text' },
          { name: 'status', type: 'text' },
          { name: 'durationMs', type: 'double precision' },
          { name: 'solverVersion', type: 'text' },
          { name: 'responseKey', type: 'text' },
          { name: 'replayOf', type: 'text', isNullable: true },
          { name: 'replayOutcome', type: 'text', isNullable: true },
          { name: 'caller', type: 'text', isNullable: true },
          { name: 'inputSummary', type: 'text' },
          { name: 'summary', type: 'text', isNullable: true },
          { name: 'inputHash', type: bytes },
          { name: 'outcomeHash', type: bytes },
          { name: 'requestHash', type: bytes },
          { name: 'previousHash', type: bytes },
          { name: 'hash', type: bytes },
          { name: 'requestId', type: 'text' },
          { name: 'operationName', type: 'text', isNullable: true },
          { name: 'clientName', type: 'text', isNullable: true },
          { name: 'document', type: 'text' },
          { name: 'variables', type: 'text' },
          { name: 'input', type: 'text' },
          { name: 'outcome', type: 'text' },
        ],
        indices: [
          { name: 'computation_id', columnNames: ['id'], isUnique: true },
          { name: 'computation_created_at', columnNames: ['createdAt', 'sequence'] },
          { name: 'computation_request_id', columnNames: ['requestId', 'sequence'] },
          { name: 'computation_input_hash', columnNames: ['inputHash', 'sequence'] },
          {
            name: 'computation_caller',
            columnNames: ['caller', 'sequence'],
            where: '"caller" IS NOT NULL',
          },
          {
            name: 'computation_replay_of',
            columnNames: ['replayOf', 'sequence'],
            where: '"replayOf" IS NOT NULL',
          },
        ],
      }),
    );
    await runner.createTable(
      new Table({
        name: 'payload',
        columns: [
          { name: 'hash', type: bytes, isPrimary: true },
          { name: 'content', type: bytes },
        ],
      }),
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    const records = (await runner.query('SELECT 1 FROM "computation" LIMIT 1')) as unknown[];
    if (records.length > 0) throw new Error('Reverting this migration would erase the history.');
    await runner.dropTable('payload');
    await runner.dropTable('computation');
  }
}
