import { type MigrationInterface, type QueryRunner, Table } from 'typeorm';

/**
 * The tables of the Merkle tree and of pruning. The tree is filled in afterwards, in short
 * transactions, so that a large history is never locked for long and a kill loses no work.
 */
export class AddTree1798200000000 implements MigrationInterface {
  readonly name = 'AddTree1798200000000';

  async up(runner: QueryRunner): Promise<void> {
    const bytes = runner.dataSource.driver.supportedDataTypes.includes('bytea') ? 'bytea' : 'blob';
    await runner.createTable(
      new Table({
        name: 'tree_node',
        columns: [
          { name: 'height', type: 'integer', isPrimary: true },
          { name: 'position', type: 'integer', isPrimary: true },
          { name: 'hash', type: bytes },
          { name: 'checksum', type: bytes },
        ],
      }),
    );
    await runner.createTable(
      new Table({
        name: 'base',
        columns: [
          { name: 'sequence', type: 'integer', isPrimary: true },
          { name: 'hash', type: bytes },
          { name: 'roots', type: bytes },
          { name: 'checksum', type: bytes },
        ],
      }),
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    const bases = (await runner.query('SELECT 1 FROM "base" LIMIT 1')) as unknown[];
    if (bases.length > 0) {
      throw new Error('This history was pruned, and without its base it would not verify.');
    }
    await runner.dropTable('base');
    await runner.dropTable('tree_node');
  }
}
