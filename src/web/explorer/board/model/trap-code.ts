import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { NO_TRAPS, type Traps } from './traps';

// The last decoded traps are cached, since most changes to a link leave them alone. The page
// compares traps by identity, so a large map is then not encoded or drawn again.
let latest = { code: '', traps: NO_TRAPS };

/**
 * Encodes traps for a link. Each row becomes a line of text: its number, then each trap's distance
 * from the one before, or from column 0. The text is deflated and written in base64url.
 */
export function encodeTraps(traps: Traps): string {
  if (traps === latest.traps) return latest.code;
  if (traps.size === 0) return '';
  const lines = [...traps]
    .sort(([a], [b]) => a - b)
    .map(([row, cols]) => {
      const gaps = [...cols]
        .sort((a, b) => a - b)
        .map((col, index, all) => col - (all[index - 1] ?? 0));
      return [row, ...gaps].join(' ');
    });
  const binary = strFromU8(deflateSync(strToU8(lines.join('\n'))), true);
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Returns undefined if the code is damaged, as when a link was cut short. */
export function decodeTraps(code: string): Traps | undefined {
  if (code === '') return NO_TRAPS;
  if (code === latest.code) return latest.traps;
  const text = inflate(code);
  if (text === undefined || !/^[-\d \n]+$/.test(text)) return undefined;
  const traps = new Map<number, Set<number>>();
  for (const line of text.split('\n')) {
    const [row = 0, ...gaps] = line.split(' ').map(Number);
    let col = 0;
    traps.set(row, new Set(gaps.map((gap) => (col += gap))));
  }
  latest = { code, traps };
  return traps;
}

function inflate(code: string): string | undefined {
  try {
    const binary = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
    return strFromU8(inflateSync(strToU8(binary, true)));
  } catch {
    return undefined;
  }
}
