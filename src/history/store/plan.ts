// A plan says how the store finds the records that match a filter. A range of sequences and at most
// one index narrow the table down to candidate rows, and the other conditions are checked on each.
import type { EntityManager, ObjectLiteral } from 'typeorm';
import { DIGEST } from '../entities/columns.js';
import { Computation } from '../entities/computation.js';
import { type Condition, conditionsOf, type Filter, mentions } from '../filter.js';
import type { PrunedPrefix } from '../format/pruned-prefix.js';
import { normalizeId } from '../format/ids.js';
import { isDigest, isPlainText, MAX_SEQUENCE } from '../format/record.js';
import type { Database } from './database.js';
import { numberParameter, type Range } from './sql.js';

/** A clause is part of a WHERE on the computation table, whose alias is `c`. */
export type Clause = readonly [sql: string, parameters?: ObjectLiteral];

/** A check is a condition that uses no index. */
export interface Check {
  readonly clause: Clause;
  /**
   * A failed record also matches if its error code passes this test. No column holds the code, so
   * Selection reads the failures and adds the matching ones to the SQL.
   */
  readonly orCode?: (code: string) => boolean;
}

export interface Plan {
  readonly prefix: PrunedPrefix;
  readonly range: Range;
  /** This is true if the filter matches all the records up to some point, and no others. */
  readonly isFromStart: boolean;
  /** This clause's index supplies the candidates, in order of sequence. */
  readonly indexed?: Clause | undefined;
  /** Each candidate is read, and must pass all of these. */
  readonly scanned: readonly Check[];
}

/** The most selective column comes first, and a plan uses the first that its filter names. */
const INDEXED_COLUMNS = ['requestId', 'replayOf', 'inputHash', 'caller'];

const SEARCHED_LABELS = [
  ...['inputSummary', 'summary', 'kind', 'caller', 'clientName'].map((name) => `c.${name}`),
  `CASE WHEN c.replayOf IS NOT NULL THEN COALESCE(c.replayOutcome || ' ', '') || 'replay' END`,
];

/** A longer search matches nothing. No summary is that long, and SQLite limits a LIKE pattern. */
const MAX_SEARCH_LENGTH = 2000;

export async function planOf(
  database: Database,
  prefix: PrunedPrefix,
  filter: Filter,
  owner: string | undefined,
): Promise<Plan> {
  const conditions = [...conditionsOf({ caller: owner }), ...conditionsOf(filter)];
  if (!conditions.every(canMatch)) {
    return { prefix, range: { low: 1, high: 0 }, isFromStart: false, scanned: [] };
  }
  const [indexed] = INDEXED_COLUMNS.flatMap((name) =>
    conditions.filter(({ field, operator }) => field === name && operator === '='),
  );
  const scanned = conditions.filter((other) => other !== indexed && !isRangeBound(other));
  const range = await rangeOf(database, prefix, conditions.filter(isRangeBound));
  return {
    prefix,
    range,
    isFromStart: conditions.every(
      (condition) =>
        isRangeBound(condition) && condition.operator !== '>=' && range.high >= range.low,
    ),
    indexed: indexed && clauseOf(indexed, scanned.length),
    scanned: scanned.map(checkOf),
  };
}

/** Returns false for a value that no record has, and that a database might reject. */
function canMatch({ field, operator, value }: Condition): boolean {
  if (typeof value === 'boolean') return true;
  if (typeof value !== 'string')
    return typeof value === 'number' ? value < Infinity : value.length > 0;
  if (operator !== '=' && value.length > MAX_SEARCH_LENGTH) return false;
  return field === 'inputHash' ? isDigest(value) : isPlainText(value);
}

function checkOf(condition: Condition, index: number): Check {
  const { operator, value } = condition;
  if (operator === 'failedWith') return { clause: ['FALSE'], orCode: (code) => code === value };
  const clause = clauseOf(condition, index);
  return operator === 'mentions'
    ? { clause, orCode: (code) => mentions(code, value as string) }
    : { clause };
}

function clauseOf({ field, operator, value }: Condition, index: number): Clause {
  const name = `value${index}`;
  if (operator === 'mentions') {
    // A name need not be ASCII, so the database lowers the case of both sides by its own rules.
    const has = (label: string): string =>
      `LOWER(REPLACE(${label}, '_', ' ')) LIKE LOWER(:${name}) ESCAPE '!'`;
    // Ids are searched only for a whole UUID, since a word such as a1 is part of many ids.
    const labels =
      normalizeId(value as string) === undefined ? SEARCHED_LABELS : [...SEARCHED_LABELS, 'c.id'];
    return [
      labels.map(has).join(' OR '),
      { [name]: substringPattern((value as string).replaceAll('_', ' ')) },
    ];
  }
  if (operator === 'contains') {
    // Summaries are ASCII, whose case both databases fold alike.
    const has = (column: string): string => `LOWER(${column}) LIKE :${name} ESCAPE '!'`;
    const pattern = substringPattern((value as string).toLowerCase());
    return [`${has('c.inputSummary')} OR ${has('c.summary')}`, { [name]: pattern }];
  }
  if (typeof value === 'boolean') return [`c.${field} IS ${value ? 'NOT NULL' : 'NULL'}`];
  if (typeof value === 'object')
    return [`c.${field} IN (:...${name})`, { [name]: [...new Set(value)] }];
  const text = typeof value === 'number' ? numberParameter(value) : value;
  const stored = field === 'inputHash' ? DIGEST.transformer.to(text) : text;
  return [`c.${field} ${operator} :${name}`, { [name]: stored }];
}

function substringPattern(text: string): string {
  return `%${text.replace(/[!%_]/g, '!$&')}%`;
}

/** A bound on time is also a bound on sequence, since time never runs backwards along the chain. */
function isRangeBound({ field }: Condition): boolean {
  return field === 'sequence' || field === 'createdAt';
}

function rangeOf(
  database: Database,
  prefix: PrunedPrefix,
  bounds: readonly Condition[],
): Promise<Range> {
  return database.read(async (manager) => {
    const newest = Math.min((await manager.maximum(Computation, 'sequence')) ?? 0, MAX_SEQUENCE);
    let [low, high] = [Math.max(prefix.sequence + 1, 1), newest];
    for (const { field, operator, value } of bounds) {
      const sequence =
        field === 'sequence'
          ? Number(value)
          : Math.min(await firstSequenceSince(manager, Number(value)), newest + 1);
      if (operator === '>=') low = Math.max(low, sequence);
      else high = Math.min(high, operator === '<' ? sequence - 1 : sequence);
    }
    return { low, high };
  });
}

/** Returns the sequence of the first record at or after this time, or Infinity. */
export async function firstSequenceSince(manager: EntityManager, time: number): Promise<number> {
  const first = await manager
    .createQueryBuilder(Computation, 'c')
    .select('c.sequence')
    .where('c.createdAt >= :time', { time: numberParameter(time) })
    .orderBy({ 'c.createdAt': 'ASC', 'c.sequence': 'ASC' })
    .limit(1)
    .getOne();
  return first?.sequence ?? Infinity;
}
