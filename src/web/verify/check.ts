// The page checks a receipt with the same code as `knightql verify --receipt`.
import { messageOf } from '../../history/errors';
import { readProofLines } from '../../history/format/read-lines';
import { PRIVATE_PREFIX, Verifier } from '../../history/tlog/keys';
import { openReceipt } from '../../history/tlog/receipt';
import { describeChecked, type RecordDescription } from '../../service/summaries';

const CHUNK_BYTES = 2 ** 20;

/** A box's hint is shown if it holds the wrong thing. */
const BOX_HINTS = {
  receipt: 'A receipt is a .tlog-proof file.',
  'verifier key': 'A verifier key is a single line: name+id+key.',
};
const SIGNING_KEY_HINT =
  'That is secret, and has not left this page. Give its verifier key, which keygen printed.';

type BoxName = keyof typeof BOX_HINTS;

export interface ProvenRecord extends RecordDescription {
  readonly signer: string;
  readonly key: string;
  /** This reads like "12 of 40". */
  readonly place: string;
}

export interface Verdict {
  readonly tone: 'neutral' | 'good' | 'bad';
  readonly title: string;
  readonly reason: string;
  readonly proof?: ProvenRecord;
}

export async function checkReceipt(receipt: Blob, key: Blob): Promise<Verdict> {
  try {
    return judge(await readBox(receipt, 'receipt'), await readBox(key, 'verifier key'));
  } catch (error) {
    return { tone: 'bad', title: 'Not proven', reason: messageOf(error) };
  }
}

export async function holdsKey(file: Blob): Promise<boolean> {
  const [line = ''] = await readProofLines(chunksOf(file.slice(0, CHUNK_BYTES)));
  return line.includes(PRIVATE_PREFIX) || Verifier.parse(line) !== undefined;
}

function judge(receipt: readonly string[], key: readonly string[]): Verdict {
  const mistakes = [mistakeIn(receipt, 'receipt'), mistakeIn(key, 'verifier key')].join(' ').trim();
  if (mistakes !== '') return { tone: 'bad', title: 'Cannot check', reason: mistakes };
  const verifier = Verifier.parse(key.join('\n'));
  if (verifier === undefined || receipt.length === 0) {
    const missing = [receipt.length === 0 && 'a receipt', !verifier && 'a verifier key'];
    const reason = `Give ${missing.filter(Boolean).join(' and ')}.`;
    return { tone: 'neutral', title: 'Nothing is checked yet', reason };
  }

  const { record, checkpoint } = openReceipt(receipt, verifier);
  const { isChecked, ...description } = describeChecked(record);
  return {
    tone: isChecked ? 'good' : 'neutral',
    title: isChecked ? 'Proven' : 'Proven in part',
    reason: `The holder of this key signed a history with this record in it. ${isChecked ? 'Question and Answer agree with Input and Outcome.' : 'A newer version may be able to check the rest.'}`,
    proof: {
      ...description,
      time: description.time.replace('T', ' ').replace('Z', ' UTC'),
      signer: verifier.name,
      key: verifier.encode(),
      place: `${record.entry.sequence} of ${checkpoint.size}`,
    },
  };
}

/** Returns an empty string if there is no mistake. */
function mistakeIn(lines: readonly string[], box: BoxName): string {
  const kind = kindOf(lines);
  if (lines.length === 0 || kind === box) return '';
  const advice = kind === 'signing key' ? SIGNING_KEY_HINT : BOX_HINTS[box];
  return `The box for the ${box} holds ${kind ? `a ${kind}` : `no ${box}`}. ${advice}`;
}

/** A damaged receipt still counts as a receipt, so that the check can say what is wrong. */
function kindOf(lines: readonly string[]): BoxName | 'signing key' | undefined {
  if (lines[0]?.includes('tlog-proof') || lines.some((line) => line.startsWith('extra ')))
    return 'receipt';
  if (lines.some((line) => line.includes(PRIVATE_PREFIX))) return 'signing key';
  return Verifier.parse(lines.join('\n')) && 'verifier key';
}

async function readBox(file: Blob, box: BoxName): Promise<string[]> {
  return readProofLines(chunksOf(file)).catch((cause: unknown) => {
    throw new Error(`The file in the box for the ${box} cannot be read. ${messageOf(cause)}`);
  });
}

/** Reads the blob in slices, since Safari cannot iterate over `blob.stream()`. */
async function* chunksOf(blob: Blob): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < blob.size; at += CHUNK_BYTES) {
    yield new Uint8Array(await blob.slice(at, at + CHUNK_BYTES).arrayBuffer());
  }
}
