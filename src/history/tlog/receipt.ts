// A receipt (c2sp.org/tlog-proof) proves that one record is in the history. It holds the record, on
// its "extra" line, and then its index, an inclusion proof and a signed checkpoint.
import { InvalidRecordError, ProofError } from '../errors.js';
import { makeLineWithoutRequest } from '../format/line.js';
import { parseLineWithoutRequest } from '../format/parse.js';
import { checkHashesWithoutRequest } from '../format/digests.js';
import type { RecordWithoutRequest } from '../format/record.js';
import { fromBase64, toBase64 } from '../platform.js';
import { openCheckpoint } from './checkpoint.js';
import { encodeHash, parseCount, parseHash } from './encoding.js';
import type { Verifier } from './keys.js';
import { type Hash, leafHash, type TreeHead } from './merkle.js';
import { provesInclusion } from './proofs.js';

const FIRST_LINE = 'c2sp.org/tlog-proof@v1';

export function makeReceipt(
  record: RecordWithoutRequest,
  proof: readonly Hash[],
  checkpoint: string,
): string {
  return [
    FIRST_LINE,
    extraLineOf(record),
    `index ${record.entry.sequence - 1}`,
    ...proof.map(encodeHash),
    '',
    checkpoint,
  ].join('\n');
}

/** Returns the record if the key has signed a tree that holds it, or else throws a ProofError. */
export function openReceipt(
  lines: readonly string[],
  verifier: Verifier,
): { record: RecordWithoutRequest; checkpoint: TreeHead } {
  const [firstLine, extraLine = '', indexLine = ''] = lines;
  if (firstLine !== FIRST_LINE) throw malformed(`its first line is not ${FIRST_LINE}`);
  const extra = parseLabelled(extraLine, 'extra ', (text) => fromBase64(text, 'utf8'));
  if (extra === undefined) throw malformed('its second line is not "extra" and base64');
  const index = parseLabelled(indexLine, 'index ', parseCount);
  if (index === undefined) throw malformed('its third line is not "index" and a number');
  const blank = lines.indexOf('');
  if (blank < 0) throw malformed('it ends before its checkpoint');
  const proof = lines.slice(3, blank).map(parseHash);
  if (!proof.every((hash) => hash !== undefined)) {
    throw malformed('a line of its proof is not a hash in base64');
  }

  const checkpoint = openCheckpoint(lines.slice(blank + 1), verifier);
  const record = readRecord(extra, extraLine);
  const isIncluded =
    record.entry.sequence === index + 1 &&
    provesInclusion(proof, leafHash(record.hash), index, checkpoint);
  if (!isIncluded) {
    throw new ProofError(
      "The receipt was changed: its record and proof do not lead to the checkpoint's root.",
    );
  }
  return { record, checkpoint };
}

function extraLineOf(record: RecordWithoutRequest): string {
  return `extra ${toBase64(makeLineWithoutRequest(record), 'utf8')}`;
}

function readRecord(json: string, line: string): RecordWithoutRequest {
  try {
    const record = parseLineWithoutRequest(json);
    checkHashesWithoutRequest(record);
    // Only canonical JSON is accepted. If a key were repeated, say, another parser could read a
    // value that no hash covers.
    if (extraLineOf(record) !== line) {
      throw InvalidRecordError.changed('it is no longer canonical JSON');
    }
    return record;
  } catch (error) {
    if (!(error instanceof InvalidRecordError)) throw error;
    throw new ProofError(`The receipt's record ${error.message}.`);
  }
}

function parseLabelled<T>(line: string, label: string, parse: (text: string) => T): T | undefined {
  return line.startsWith(label) ? parse(line.slice(label.length)) : undefined;
}

function malformed(reason: string): ProofError {
  return new ProofError(`The receipt is malformed: ${reason}.`);
}
