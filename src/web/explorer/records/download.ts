import { serverUrl } from '../../server-url';
import { fetchWithKey } from '../api/client';
import { ApiError } from '../api/error';
import { type HistoryState, toDownloadSearch } from './history-state';
import { readExtent } from './polling';
import { saveFile } from './save-file';

export function downloadUrl(file: string, state: HistoryState): string {
  return serverUrl(`${file}?${toDownloadSearch(state)}`);
}

export async function download(
  signal: AbortSignal,
  file: string,
  state: HistoryState,
): Promise<void> {
  const contents = await fetchWhole(signal, downloadUrl(file, state));
  if (contents === undefined) {
    if (file.endsWith('.csv')) await throwIfDamaged(signal, state);
    throw new Error('The download broke off, so no file was saved.');
  }
  saveFile(file, contents);
}

/** Returns undefined if the connection breaks, and throws if the server answers with an error. */
async function fetchWhole(signal: AbortSignal, url: string): Promise<Blob | undefined> {
  try {
    return await (await fetchWithKey(url, { signal })).blob();
  } catch (error) {
    if (error instanceof ApiError || signal.aborted) throw error;
    return undefined;
  }
}

/**
 * Throws the server's error about a damaged record, which fails a CSV export. Once the server has
 * sent rows, it can only break the connection. So this bisects the range of records until the
 * damaged one is among the first rows.
 */
async function throwIfDamaged(signal: AbortSignal, state: HistoryState): Promise<void> {
  const { oldest, newest } = await readExtent(signal);
  let [low, high] = [Math.max(state.from ?? 1, oldest), Math.min(state.to ?? newest, newest)];
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    const lowerHalf = downloadUrl('history.csv', { ...state, from: low, to: middle });
    if (await fetchWhole(signal, lowerHalf)) low = middle + 1;
    else if (low === middle) return;
    else high = middle;
  }
}
