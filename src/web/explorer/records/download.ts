import { serverUrl } from '../../server-url';
import { send } from '../api/client';
import { ApiError } from '../api/error';
import { type HistoryState, toDownloadSearch } from './filter';
import { readExtent } from './reads';
import { saveFile } from './save-file';

export function downloadUrl(file: string, state: HistoryState): string {
  return serverUrl(`${file}?${toDownloadSearch(state)}`);
}

/** Saves the file only once all of it has arrived. */
export async function download(
  signal: AbortSignal,
  file: string,
  state: HistoryState,
): Promise<void> {
  const contents = await fetchWhole(signal, file, state);
  if (contents === undefined) {
    if (file.endsWith('.csv')) await throwIfDamaged(signal, file, state);
    throw new Error('The download broke off, so no file was saved.');
  }
  saveFile(file, contents);
}

/** Returns undefined if the connection breaks, and throws if the server answers with an error. */
async function fetchWhole(
  signal: AbortSignal,
  file: string,
  state: HistoryState,
): Promise<Blob | undefined> {
  try {
    return await (await send(downloadUrl(file, state), { signal })).blob();
  } catch (error) {
    if (error instanceof ApiError || signal.aborted) throw error;
    return undefined;
  }
}

/**
 * The server names a damaged record only if it is among the first rows. Later, it can only break
 * the connection. So this bisects the range of records until the server's error is thrown.
 */
async function throwIfDamaged(
  signal: AbortSignal,
  file: string,
  state: HistoryState,
): Promise<void> {
  const { oldest, newest } = await readExtent(signal);
  let [from, last] = [Math.max(state.from ?? 1, oldest), Math.min(state.to ?? newest, newest)];
  while (from <= last) {
    const to = Math.floor((from + last) / 2);
    if (await fetchWhole(signal, file, { ...state, from, to })) from = to + 1;
    else if (from === to) return;
    else last = to;
  }
}
