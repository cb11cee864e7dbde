import { badInput } from '../errors.js';
import type { Filter } from '../history/read/filter.js';
import { quote } from '../notation/text.js';
import { parseTime, TIME_HINT } from '../notation/time.js';
import { KINDS } from '../service/kinds/index.js';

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
  const time = parseTime(text);
  if (time !== undefined) return time;
  throw badInput(`${label} ${quote(text)} is not a time. ${TIME_HINT}`);
}

/** SHORTEST_PATH, shortest-path and shortestPath are one kind. */
function parseKind(label: string, name: string): string {
  const lettersOf = (text: string): string => text.replace(/[\s_-]/g, '').toLowerCase();
  const kind = KINDS.find((candidate) => lettersOf(candidate) === lettersOf(name));
  if (kind !== undefined) return kind;
  throw badInput(`${label} ${quote(name)} is not a kind. Choose from ${KINDS.join(', ')}.`);
}
