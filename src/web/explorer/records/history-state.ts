import { TRANSIENT_CODES } from '../../../errors.js';
import { parseTime } from '../../../notation/time.js';
import { ComputationKind, ComputationStatus, type HistoryFilter } from '../api/generated';
import { linkTo, oneOf, readLink, type UnreadParams } from '../shell/link';
import { searchOf } from '../shell/router';
import { type Update, useViewState } from '../shell/use-view-state';
import { parseWhole } from '../ui/parse-whole';
import { commitTypedText } from '../ui/typed-text';

export const KINDS = Object.values(ComputationKind);
export const STATUSES = Object.values(ComputationStatus);
/** A record can have only these error codes. */
export const ERROR_CODES = ['BAD_USER_INPUT', 'LIMIT_EXCEEDED', ...TRANSIENT_CODES];

export interface HistoryState {
  readonly text?: string;
  readonly kind?: ComputationKind;
  readonly status?: ComputationStatus;
  readonly error?: string;
  readonly since?: string;
  readonly until?: string;
  readonly client?: string;
  readonly caller?: string;
  /** `from` and `to` are record numbers, and both are inclusive. */
  readonly from?: number;
  readonly to?: number;
  /** This is the id or the number of the open record. */
  readonly record?: string | number;
  readonly unread?: UnreadParams;
}

export function useHistoryState(): [HistoryState, Update<HistoryState>] {
  return useViewState('history', parseHistoryLink, historyLink);
}

/** Lets an event handler read the latest state, including a filter that is still being typed. */
export function currentHistoryState(): HistoryState {
  commitTypedText();
  return parseHistoryLink(searchOf('history'));
}

export function historyLink(state: HistoryState): string {
  return linkTo('history', { ...state, unread: undefined });
}

function parseHistoryLink(search: string): HistoryState {
  const parseInstant = (text: string): string | undefined => parseTime(text)?.toISOString();
  return readLink(search, (read) => ({
    text: read('text', String),
    kind: read('kind', oneOf(KINDS)),
    status: read('status', oneOf(STATUSES)),
    error: read('error', oneOf(ERROR_CODES)),
    since: read('since', parseInstant),
    until: read('until', parseInstant),
    client: read('client', String),
    caller: read('caller', String),
    from: read('from', parseRecordNumber),
    to: read('to', parseRecordNumber),
    record: read('record', (text) => parseRecordNumber(text) ?? text),
  }));
}

export function parseRecordNumber(text: string): number | undefined {
  return parseWhole(text.trim().replace(/^#/, ''), 1);
}

export function toFilter(state: HistoryState): HistoryFilter {
  const { text, kind, status, error, since, until, client, caller, from, to } = state;
  return {
    search: text,
    kinds: kind && [kind],
    status,
    errorCode: error,
    since,
    until,
    clientName: client,
    caller,
    minSequence: from,
    maxSequence: to,
  };
}

/** Makes a download's query string from the list's filter, so that both have the same records. */
export function toDownloadSearch(state: HistoryState): string {
  const { kinds, ...others } = toFilter(state);
  const given = Object.entries({ kind: kinds, ...others }).filter(([, value]) => value != null);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}
