import { parseTime } from '../../../notation/time.js';
import { ComputationKind, ComputationStatus, type HistoryFilter } from '../api/generated';
import { linkTo } from '../shell/link';
import { parseWhole } from '../ui/parse-whole';

export const KINDS = Object.values(ComputationKind);
export const STATUSES = Object.values(ComputationStatus);

export interface HistoryState {
  readonly text?: string;
  readonly kind?: ComputationKind;
  readonly status?: ComputationStatus;
  readonly since?: string;
  readonly until?: string;
  readonly client?: string;
  readonly caller?: string;
  /** The numbers of records, both inclusive. */
  readonly from?: number;
  readonly to?: number;
  /** The id or the number of the open record. */
  readonly record?: string | number;
}

export function historyLink(state: HistoryState): string {
  return linkTo('history', { ...state });
}

export function parseHistoryLink(search: string): HistoryState {
  const params = new URLSearchParams(search);
  const given = (name: keyof HistoryState): string | undefined => params.get(name) || undefined;
  return {
    text: given('text'),
    kind: KINDS.find((kind) => kind === given('kind')),
    status: STATUSES.find((status) => status === given('status')),
    since: parseTime(given('since') ?? '')?.toISOString(),
    until: parseTime(given('until') ?? '')?.toISOString(),
    client: given('client'),
    caller: given('caller'),
    from: parseRecordNumber(given('from') ?? ''),
    to: parseRecordNumber(given('to') ?? ''),
    record: parseRecordNumber(given('record') ?? '') ?? given('record'),
  };
}

/** The parts of a link that are not understood, such as "since=yesterday". */
export function unreadParts(search: string): string[] {
  const state: Record<string, unknown> = { ...parseHistoryLink(search) };
  return [...new URLSearchParams(search)]
    .filter(([name, value]) => value !== '' && state[name] === undefined)
    .map(([name, value]) => `${name}=${value}`);
}

export function parseRecordNumber(text: string): number | undefined {
  return parseWhole(text.trim().replace(/^#/, ''), 1);
}

export function toFilter(state: HistoryState): HistoryFilter {
  const { text, kind, status, since, until, client, caller, from, to } = state;
  return {
    text,
    kinds: kind && [kind],
    status,
    since,
    until,
    clientName: client,
    caller,
    minSequence: from,
    maxSequence: to,
  };
}

/** The query string of a download. It is made from the list's own filter, so the two cannot differ. */
export function toDownloadSearch(state: HistoryState): string {
  const { kinds, ...others } = toFilter(state);
  const given = Object.entries({ kind: kinds, ...others }).filter(([, value]) => value != null);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}
