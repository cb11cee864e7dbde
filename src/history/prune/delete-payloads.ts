// Mark and sweep. Counting the uses of each text would cost every commit a write, so a prune finds
// them by reading the records that remain. It does so outside the lock. Under the lock it reads
// only those that have arrived since, and any later one stores its texts afresh.
import type { EntityManager } from 'typeorm';
import type { Database, Work } from '../storage/database.js';
import type { Dialect } from '../storage/dialect.js';
import { COMPUTATION, PAYLOAD } from '../storage/entities.js';
import { type ComputationRow, TEXT_COLUMNS, type TextColumn } from '../storage/row.js';
import { parseReference } from '../storage/stored-text.js';
import { selectList, sql } from '../storage/tables.js';

/** How many hashes are in memory together, about 50 MB. Each such part takes one reading of the records. */
const HASHES_A_PASS = 400_000;
const ROWS_A_READ = 5000;
/** For one transaction. A larger text goes alone. */
const TEXTS_AT_ONCE = 100;
const BYTES_AT_ONCE = 2 ** 20;

/** The stored size of each text, by its hash. */
type Candidates = Map<string, number>;

export async function deleteUnusedPayloads(
  database: Database,
  onProgress: (share: number) => void,
  hashesAPass = HASHES_A_PASS,
): Promise<void> {
  for (let after = ''; ;) {
    const candidates = await readCandidates(database, after, hashesAPass);
    const last = [...candidates.keys()].at(-1);
    if (last === undefined) return;
    const marker = new Marker(database.dialect, candidates);
    await marker.catchUp((work) => database.read(work));
    for (const hashes of batchesOf(candidates)) {
      await database.writeAndYield(async (manager) => {
        await marker.catchUp((work) => work(manager));
        const unused = hashes.filter((hash) => candidates.has(hash));
        if (unused.length > 0) await deletePayloads(manager, unused);
      });
      onProgress(shareAt(hashes[0] as string));
    }
    after = last;
  }
}

/** Strikes from the candidates each text that a record refers to, going through the records in order. */
class Marker {
  private marked = 0;

  constructor(
    private readonly dialect: Dialect,
    private readonly candidates: Candidates,
  ) {}

  /** A read may be tried again, so its rows are used only once it has returned them. */
  async catchUp(read: <T>(work: Work<T>) => Promise<T>): Promise<void> {
    for (let count = ROWS_A_READ; count === ROWS_A_READ && this.candidates.size > 0;) {
      const rows = await read((manager) => this.nextRows(manager));
      for (const row of rows) {
        for (const column of TEXT_COLUMNS)
          this.candidates.delete(parseReference(row[column])?.hash ?? '');
        this.marked = row.sequence;
      }
      count = rows.length;
    }
  }

  private nextRows(
    manager: EntityManager,
  ): Promise<Pick<ComputationRow, 'sequence' | TextColumn>[]> {
    return sql(
      manager,
      `SELECT ${selectList(this.dialect, COMPUTATION, ['sequence', ...TEXT_COLUMNS])}
        FROM ${COMPUTATION.name} WHERE sequence > ? ORDER BY sequence LIMIT ?`,
      [this.marked, ROWS_A_READ],
    );
  }
}

/** The next `count` texts in order of hash. */
async function readCandidates(
  database: Database,
  after: string,
  count: number,
): Promise<Candidates> {
  const candidates: Candidates = new Map();
  for (let last = after; candidates.size < count;) {
    const rows = await database.read((manager) =>
      sql<{ hash: string; bytes: number }>(
        manager,
        `SELECT ${selectList(database.dialect, PAYLOAD, ['hash'])}, LENGTH(content) AS bytes
          FROM ${PAYLOAD.name} p WHERE p.hash > ? ORDER BY p.hash LIMIT ?`,
        [Buffer.from(last, 'hex'), Math.min(ROWS_A_READ, count - candidates.size)],
      ),
    );
    if (rows.length === 0) break;
    for (const { hash, bytes } of rows) candidates.set((last = hash), bytes);
  }
  return candidates;
}

function* batchesOf(candidates: Candidates): Generator<string[]> {
  let [batch, total]: [string[], number] = [[], 0];
  for (const [hash, bytes] of candidates) {
    batch.push(hash);
    total += bytes;
    if (batch.length < TEXTS_AT_ONCE && total < BYTES_AT_ONCE) continue;
    yield batch;
    [batch, total] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

async function deletePayloads(manager: EntityManager, hashes: readonly string[]): Promise<void> {
  await sql(
    manager,
    `DELETE FROM ${PAYLOAD.name} WHERE hash IN (${hashes.map(() => '?').join()})`,
    hashes.map((hash) => Buffer.from(hash, 'hex')),
  );
}

/** Hashes are spread evenly, so their order tells how far the work has come. */
function shareAt(hash: string): number {
  return parseInt(hash.slice(0, 4), 16) / 0x10000;
}
