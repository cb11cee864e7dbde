// How the store looks for the records that match a filter.
import type { EntityManager, ObjectLiteral } from 'typeorm';
import { DIGEST } from '../entities/columns.js';
import { Computation } from '../entities/computation.js';
import { type Condition, conditionsOf, type Filter, mentions } from '../filter.js';
import type { PrunedPrefix } from '../format/pruned-prefix.js';
import { normalizeId } from '../format/ids.js';
import { isDigest, isPlainText, MAX_SEQUENCE } from '../format/record.js';
import type { Database } from './database.js';
import { numberParameter, type Range } from './sql.js';

export type Clause = readonly [sql: string, parameters?: ObjectLiteral];

/** No column holds an error's code, so a test of it is made into SQL for each window of rows. */
export interface Check {
  readonly clause: Clause;
  /** A failure whose code passes this need not meet the clause. */
  readonly orCode?: (code: string) => boolean;
}

export interface Plan {
  readonly base: PrunedPrefix;
  readonly range: Range;
  /** Whether the matches are an unbroken chain from the base: at most their end is filtered. */
  readonly isFromBase: boolean;
  /** The one clause whose index supplies the candidates, in order of sequence. */
  readonly indexed?: Clause | undefined;
  /** Those that each candidate must be read to check. */
  readonly scanned: readonly Check[];
}

/** The most selective first. */
const INDEXED = ['requestId', 'replayOf', 'inputHash', 'caller'];

/** What a search looks in, besides the error's code. */
const LABELS = [
  ...['inputSummary', 'summary', 'kind', 'caller', 'clientName'].map((name) => `c.${name}`),
  `CASE WHEN c.replayOf IS NOT NULL THEN COALESCE(c.replayOutcome || ' ', '') || 'replay' END`,
];

/** Far more than a summary or a code has, and far less than SQLite takes as a pattern. */
const MAX_SEARCHED = 2000;

export async function planOf(
  database: Database,
  base: PrunedPrefix,
  filter: Filter,
  owner: string | undefined,
): Promise<Plan> {
  const conditions = [...conditionsOf({ caller: owner }), ...conditionsOf(filter)];
  if (!conditions.every(canMatch)) {
    return { base, range: { low: 1, high: 0 }, isFromBase: false, scanned: [] };
  }
  const [indexed] = INDEXED.flatMap((name) =>
    conditions.filter(({ field, operator }) => field === name && operator === '='),
  );
  const scanned = conditions.filter((other) => other !== indexed && !isBound(other));
  const range = await rangeOf(database, base, conditions.filter(isBound));
  return {
    base,
    range,
    isFromBase: conditions.every(
      (condition) => isBound(condition) && condition.operator !== '>=' && range.high >= range.low,
    ),
    indexed: indexed && clauseOf(indexed, scanned.length),
    scanned: scanned.map(checkOf),
  };
}

/** False for a value that no record has, and that a database might choke on. */
function canMatch({ field, operator, value }: Condition): boolean {
  if (typeof value === 'boolean') return true;
  if (typeof value !== 'string')
    return typeof value === 'number' ? value < Infinity : value.length > 0;
  if (operator !== '=' && value.length > MAX_SEARCHED) return false;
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
    // A name may not be ASCII, so the database folds both sides, in its own way.
    const has = (label: string): string =>
      `LOWER(REPLACE(${label}, '_', ' ')) LIKE LOWER(:${name}) ESCAPE '!'`;
    // Only a whole id counts, since a word such as a1 is part of many.
    const labels = normalizeId(value as string) === undefined ? LABELS : [...LABELS, 'c.id'];
    return [
      labels.map(has).join(' OR '),
      { [name]: containing((value as string).replaceAll('_', ' ')) },
    ];
  }
  if (operator === 'contains') {
    // Summaries are ASCII, whose case both databases fold alike.
    const has = (column: string): string => `LOWER(${column}) LIKE :${name} ESCAPE '!'`;
    const pattern = containing((value as string).toLowerCase());
    return [`${has('c.inputSummary')} OR ${has('c.summary')}`, { [name]: pattern }];
  }
  if (typeof value === 'boolean') return [`c.${field} IS ${value ? 'NOT NULL' : 'NULL'}`];
  if (typeof value === 'object')
    return [`c.${field} IN (:...${name})`, { [name]: [...new Set(value)] }];
  const text = typeof value === 'number' ? numberParameter(value) : value;
  const stored = field === 'inputHash' ? DIGEST.transformer.to(text) : text;
  return [`c.${field} ${operator} :${name}`, { [name]: stored }];
}

function containing(text: string): string {
  return `%${text.replace(/[!%_]/g, '!$&')}%`;
}

/** Time never runs backwards along the chain, so a span of time is a range of sequence numbers too. */
function isBound({ field }: Condition): boolean {
  return field === 'sequence' || field === 'createdAt';
}

function rangeOf(
  database: Database,
  base: PrunedPrefix,
  bounds: readonly Condition[],
): Promise<Range> {
  return database.read(async (manager) => {
    const newest = Math.min((await manager.maximum(Computation, 'sequence')) ?? 0, MAX_SEQUENCE);
    let [low, high] = [Math.max(base.sequence + 1, 1), newest];
    for (const { field, operator, value } of bounds) {
      const sequence =
        field === 'sequence'
          ? Number(value)
          : Math.min(await firstFrom(manager, Number(value)), newest + 1);
      if (operator === '>=') low = Math.max(low, sequence);
      else high = Math.min(high, operator === '<' ? sequence - 1 : sequence);
    }
    return { low, high };
  });
}

export async function firstFrom(manager: EntityManager, time: number): Promise<number> {
  const first = await manager
    .createQueryBuilder(Computation, 'c')
    .select('c.sequence')
    .where('c.createdAt >= :time', { time: numberParameter(time) })
    .orderBy({ 'c.createdAt': 'ASC', 'c.sequence': 'ASC' })
    .limit(1)
    .getOne();
  return first?.sequence ?? Infinity;
}
