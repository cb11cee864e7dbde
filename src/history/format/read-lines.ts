// These functions read text in UTF-8 or UTF-16 from a stream of bytes. node:readline will not do:
// it reads only UTF-8, and splits at U+2028, which a record may hold.
import { HistoryError } from '../errors.js';

/** This limit on a line or a file is far above any record's length, and only protects memory. */
const MAX_LENGTH = 128 * 2 ** 20;
/** Even the shortest line takes about this many bytes of memory. */
const LINE_OVERHEAD_BYTES = 64;

/** A file is UTF-8 unless its first two bytes, here in decimal, are a UTF-16 byte-order mark. */
const BYTE_ORDER_MARKS: Partial<Record<string, string>> = {
  '255,254': 'utf-16le',
  '254,255': 'utf-16be',
};

/**
 * Yields the non-blank lines, trimmed, and numbered from 1. An invalid byte becomes U+FFFD and does
 * not throw, so that a later check of the hashes can name the damaged line.
 */
export async function* readLines(
  bytes: AsyncIterable<Uint8Array>,
): AsyncGenerator<{ number: number; text: string }> {
  let number = 0;
  let unfinished = '';
  let endedInCr = false;
  for await (const chunk of decode(bytes)) {
    // A CRLF may be split between two chunks.
    const fresh: string = endedInCr ? chunk.replace(/^\n/, '') : chunk;
    const parts = fresh.split(fresh.includes('\r') ? /\r\n|\r|\n/ : '\n');
    endedInCr = chunk.endsWith('\r');
    const rest = parts.pop() ?? '';
    for (const part of parts) {
      // trim also drops a byte-order mark, which joining two files leaves in the middle.
      const text = (unfinished + part).trim();
      unfinished = '';
      number++;
      if (text !== '') yield { number, text };
    }
    unfinished += rest;
    if (unfinished.length > MAX_LENGTH) {
      throw new HistoryError(`Line ${number + 1} is too long to be a record.`);
    }
  }
}

/** Reads a whole file as one string. The message of an error completes "Cannot read the file:". */
export async function readText(bytes: AsyncIterable<Uint8Array>): Promise<string> {
  let text = '';
  for await (const piece of decode(bytes, true)) {
    text += piece;
    if (text.length > MAX_LENGTH) throw new HistoryError('it is too large');
  }
  // This drops the line break that `decode` adds.
  return text.slice(0, -1);
}

/** Yields non-empty chunks of text, and a final line break. If `fatal`, a bad byte throws. */
async function* decode(bytes: AsyncIterable<Uint8Array>, fatal = false): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let undecoded: Uint8Array = new Uint8Array();
  for await (const chunk of bytes) {
    undecoded = undecoded.length === 0 ? chunk : Uint8Array.from([...undecoded, ...chunk]);
    // The encoding is not known until two bytes have arrived.
    if (decoder === undefined && undecoded.length < 2) continue;
    decoder ??= new TextDecoder(BYTE_ORDER_MARKS[undecoded.subarray(0, 2).join()], { fatal });
    const text = decoder.decode(undecoded, { stream: true });
    undecoded = new Uint8Array();
    if (text !== '') yield text;
  }
  yield `${(decoder ?? new TextDecoder('utf-8', { fatal })).decode(undecoded)}\n`;
}

/** Reads a receipt, a checkpoint or a proof. It drops outer and repeated blank lines. */
export async function readProofLines(bytes: AsyncIterable<Uint8Array>): Promise<string[]> {
  const lines: string[] = [];
  let [previousNumber, length] = [Infinity, 0];
  for await (const { number, text } of readLines(bytes)) {
    if (number > previousNumber + 1) lines.push('');
    lines.push(text);
    previousNumber = number;
    length += text.length + LINE_OVERHEAD_BYTES;
    if (length > MAX_LENGTH) throw new HistoryError('The file is too large to be a proof.');
  }
  return lines;
}
