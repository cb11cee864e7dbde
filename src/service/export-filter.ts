import type { Filter } from '../history/read/filter.js';
import { parseTimestamp } from '../history/timestamp.js';
import { KINDS } from './definitions/index.js';
import { badInput, quote } from './refusal.js';

/** As typed on a command line or in a URL. */
export interface ExportFilterArgs {
  readonly since?: string | undefined;
  readonly until?: string | undefined;
  /** Each may be a comma-separated list. */
  readonly kind?: readonly string[] | undefined;
}

/** `prefix` goes before an argument's name in a refusal. */
export function parseExportFilter({ since, until, kind }: ExportFilterArgs, prefix = ''): Filter {
  return {
    since: since === undefined ? null : parseMoment(`${prefix}since`, since),
    until: until === undefined ? null : parseMoment(`${prefix}until`, until),
    kinds: kind?.flatMap((list) => list.split(',')).map((name) => parseKind(`${prefix}kind`, name)),
  };
}

function parseMoment(label: string, text: string): Date {
  // In a URL, the + of an offset arrives as a space unless it was escaped.
  const moment = text.trim().replace(/ (?=\d\d:\d\d$)/, '+');
  const time = parseTimestamp(moment) ?? parseTimestamp(`${moment}T00:00:00Z`);
  if (time !== undefined) return time;
  throw badInput(
    `${label} ${quote(text)} is not a time. Give a date such as 2026-01-31, or a time with an ` +
      'offset such as 2026-01-31T09:30:00Z.',
  );
}

/** SHORTEST_PATH, shortest-path and shortestPath are one kind. */
function parseKind(label: string, name: string): string {
  const lettersOf = (text: string): string => text.replace(/[\s_-]/g, '').toLowerCase();
  const kind = KINDS.find((candidate) => lettersOf(candidate) === lettersOf(name));
  if (kind !== undefined) return kind;
  throw badInput(`${label} ${quote(name)} is not a kind. Choose from ${KINDS.join(', ')}.`);
}
