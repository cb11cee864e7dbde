import { InvalidRecordError, VerificationError } from '../errors.js';
import { NOTHING_PRUNED } from '../format/pruned-prefix.js';
import { makeLine } from '../format/line.js';
import { parseLine, parsePrefixLine } from '../format/parse.js';
import type { HistoryRecord } from '../format/record.js';
import type { ChainVerifier } from './chain.js';
import { readLines } from '../format/read-lines.js';

/** Users may give these kinds of file in place of an export. Each is recognised by its start. */
const OTHER_FILES: readonly (readonly [start: RegExp, advice: string])[] = [
  [
    /^\p{Cc}\ufffd\p{Cc}/u,
    'This is gzip. Unpack it with gunzip, or download it with curl --compressed.',
  ],
  [/^SQLite format/, 'This is a SQLite file, not an export. Give it as --database.'],
  [/^.?\0/, 'This looks like UTF-16 with no byte-order mark. Save it as UTF-8.'],
  [
    /^"?sequence"?[,;\t]/,
    'This is CSV, which leaves out what the hashes cover. Export JSON Lines.',
  ],
];

/** Yields each record that passes, and throws a VerificationError at the first that does not. */
export async function* verifyExport(
  bytes: AsyncIterable<Uint8Array>,
  chain: ChainVerifier,
  alsoCheck?: (record: HistoryRecord) => void,
): AsyncGenerator<HistoryRecord> {
  chain.startAt(NOTHING_PRUNED);
  for await (const { number, text } of readLines(bytes)) {
    const check = (record: HistoryRecord): void => {
      // Only canonical JSON is accepted. If a key were repeated, say, another parser could read a
      // value that the hash does not cover.
      if (makeLine(record) !== text)
        throw InvalidRecordError.changed('it is no longer canonical JSON');
      alsoCheck?.(record);
    };
    let record: HistoryRecord | undefined;
    try {
      const prefix = parsePrefixLine(text);
      if (prefix !== undefined) chain.acceptPrefix(prefix);
      else record = chain.accept(() => parseLine(text), check);
    } catch (error) {
      if (!(error instanceof VerificationError)) throw error;
      const [, message = error.message] = OTHER_FILES.find(([start]) => start.test(text)) ?? [];
      throw new VerificationError(error.sequence, `Line ${number}: ${message}`);
    }
    if (record !== undefined) yield record;
  }
  chain.finish();
}
