import { isPlainText } from '../format/fields.js';
import { normalizeId } from '../format/ids.js';
import type { ReplayOutcome, Status } from '../format/record.js';

/** Every field that is given must match. Null means not given. */
export interface Filter {
  readonly kinds?: readonly string[] | null;
  readonly status?: Status | null;
  /** Inclusive. */
  readonly since?: Date | null;
  /** Exclusive. */
  readonly until?: Date | null;
  readonly inputHash?: string | null;
  readonly operationName?: string | null;
  readonly clientName?: string | null;
  readonly caller?: string | null;
  readonly requestId?: string | null;
  readonly replayOf?: string | null;
  readonly replayOutcome?: ReplayOutcome | null;
  readonly minDurationMs?: number | null;
  /** Part of either summary, in any case. */
  readonly text?: string | null;
  readonly errorCode?: string | null;
  readonly solverVersion?: string | null;
  /** Both inclusive. */
  readonly minSequence?: number | null;
  readonly maxSequence?: number | null;
}

export interface Condition {
  readonly sql: string;
  readonly parameters: Record<string, unknown>;
}

export interface Conditions {
  /** The one condition whose index supplies the candidates, in order of sequence. */
  readonly indexed: Condition | undefined;
  /** Those that each candidate must be read to check. */
  readonly scanned: readonly Condition[];
  /** Its condition depends on the candidates, and is made for each window of them. */
  readonly errorCode: string | undefined;
}

/**
 * A number as a parameter. TypeORM would write it into SQLite's SQL, so each value would prepare a
 * new statement, whose memory the collector does not see. Both databases read the text as a number.
 */
export function bound(value: number): string {
  return String(value);
}

/** The most selective first. */
const INDEXED = ['requestId', 'replayOf', 'inputHash', 'caller'] as const;
const UNINDEXED = [
  'status',
  'operationName',
  'clientName',
  'replayOutcome',
  'solverVersion',
] as const;

/** Far more than a summary or a code has, and far less than SQLite takes as a pattern. */
const MAX_SEARCHED = 2000;

/** The filter as SQL, times and sequences aside; undefined when no record could match it. */
export function conditionsOf(filter: Filter): Conditions | undefined {
  let indexed: Condition | undefined;
  const scanned: Condition[] = [];

  for (const column of [...INDEXED, ...UNINDEXED]) {
    const given = filter[column];
    if (given == null) continue;
    const value = storedValue(column, given);
    if (value === undefined) return undefined;
    const condition = { sql: `c.${column} = :${column}`, parameters: { [column]: value } };
    if (indexed === undefined && INDEXED.some((name) => name === column)) indexed = condition;
    else scanned.push(condition);
  }

  const { kinds, minDurationMs, text, errorCode } = filter;
  if (!isSearchable(text ?? '') || !isSearchable(errorCode ?? '')) return undefined;
  if (kinds?.length === 0 || minDurationMs === Infinity) return undefined;
  if (kinds != null) {
    scanned.push({ sql: 'c.kind IN (:...kinds)', parameters: { kinds: [...new Set(kinds)] } });
  }
  if (minDurationMs != null && minDurationMs > 0) {
    scanned.push({
      sql: 'c.durationMs >= :minDurationMs',
      parameters: { minDurationMs: bound(minDurationMs) },
    });
  }
  if (text != null) scanned.push(containing(text));
  if (errorCode != null) scanned.push({ sql: `c.status = 'FAILED'`, parameters: {} });
  return { indexed, scanned, errorCode: errorCode ?? undefined };
}

/** Summaries are ASCII, whose case both databases fold alike. */
function containing(text: string): Condition {
  const has = (column: string): string => `LOWER(${column}) LIKE :pattern ESCAPE '!'`;
  return {
    sql: `${has('c.inputSummary')} OR ${has('c.summary')}`,
    parameters: { pattern: `%${text.toLowerCase().replace(/[!%_]/g, '!$&')}%` },
  };
}

function isSearchable(text: string): boolean {
  return text.length <= MAX_SEARCHED && isPlainText(text);
}

/** Undefined for a text that the column cannot hold, and that a database might choke on. */
function storedValue(column: keyof Filter, text: string): string | Buffer | undefined {
  if (column === 'inputHash') {
    return /^[0-9a-f]{64}$/i.test(text) ? Buffer.from(text, 'hex') : undefined;
  }
  if (column === 'requestId' || column === 'replayOf') return normalizeId(text);
  return isPlainText(text) ? text : undefined;
}
