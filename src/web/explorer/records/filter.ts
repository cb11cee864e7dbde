import { parseTime } from '../../../notation/time.js';
import { ComputationKind, ComputationStatus, type HistoryFilter } from '../api/generated';
import { linkTo } from '../shell/link';

export const KINDS = Object.values(ComputationKind);
export const STATUSES = Object.values(ComputationStatus);

export interface HistoryState {
  readonly kind?: ComputationKind;
  readonly status?: ComputationStatus;
  readonly since?: string;
  readonly until?: string;
  readonly client?: string;
  readonly caller?: string;
  /** The id of the open record. */
  readonly record?: string;
}

export function historyLink(state: HistoryState): string {
  return linkTo('history', { ...state });
}

export function parseHistoryLink(search: string): HistoryState {
  const params = new URLSearchParams(search);
  return {
    kind: KINDS.find((kind) => kind === params.get('kind')),
    status: STATUSES.find((status) => status === params.get('status')),
    since: parseTime(params.get('since') ?? '')?.toISOString(),
    until: parseTime(params.get('until') ?? '')?.toISOString(),
    client: params.get('client') ?? undefined,
    caller: params.get('caller') ?? undefined,
    record: params.get('record') ?? undefined,
  };
}

export function toFilter({
  kind,
  status,
  since,
  until,
  client,
  caller,
}: HistoryState): HistoryFilter {
  return { kinds: kind && [kind], status, since, until, clientName: client, caller };
}

/** Reads a datetime-local input. A link holds UTC, so that it means the same in every time zone. */
export function toInstant(text: string): string | undefined {
  const date = new Date(text);
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString();
}

/** As a datetime-local input spells it. */
export function toLocalTime(instant: string | undefined): string {
  if (instant === undefined) return '';
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
