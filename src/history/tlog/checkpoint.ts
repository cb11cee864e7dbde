// A signed checkpoint (c2sp.org/tlog-checkpoint) has a line each for the origin (the history's
// name), the size and the root hash, then an empty line, and then a line for each signature.
import { printable } from '../../notation/text.js';
import { ProofError } from '../errors.js';
import { fromBase64, toBase64 } from '../platform.js';
import { encodeHash, parseCount, parseHash } from './encoding.js';
import { KEY_ID_DIGITS, type Signer, type Verifier } from './keys.js';
import type { TreeHead } from './merkle.js';

const SIGNATURE_LINE = /^— (\S+) (\S+)$/;

export interface SignedTreeHead extends TreeHead {
  /** This is the checkpoint as text, with its signature. */
  readonly note: string;
}

interface Signature {
  /** This is the key's name and id, as they appear at the start of a verifier key. */
  readonly signer: string;
  readonly hex: string;
}

export function signCheckpoint({ size, root }: TreeHead, signer: Signer): string {
  const { name, id } = signer.verifier;
  const text = `${name}\n${size}\n${encodeHash(root)}\n`;
  return `${text}\n— ${name} ${toBase64(id + signer.sign(text), 'hex')}\n`;
}

/** Parses a checkpoint, and throws unless this key signed it. Any other signature is ignored. */
export function openCheckpoint(lines: readonly string[], verifier: Verifier): TreeHead {
  const blank = lines.indexOf('');
  if (blank < 0) throw malformed('it has no empty line with a signature after it');
  const text = lines.slice(0, blank);
  const [origin, sizeLine = '', rootLine = ''] = text;
  const [size, root] = [parseCount(sizeLine), parseHash(rootLine)];
  if (size === undefined) throw malformed('its second line is not a size');
  if (root === undefined) throw malformed('its third line is not a hash in base64');

  checkSignatures(`${text.join('\n')}\n`, lines.slice(blank + 1).map(parseSignature), verifier);
  if (origin !== verifier.name) {
    throw new ProofError(`The checkpoint is of another history than ${verifier.name}.`);
  }
  return { size, root };
}

function checkSignatures(text: string, signatures: readonly Signature[], verifier: Verifier): void {
  const wanted = `${verifier.name}+${verifier.id}`;
  const byThisKey = signatures.filter(({ signer }) => signer === wanted);
  if (byThisKey.length === 0) {
    const other = printable(signatures[0]?.signer ?? 'none', 200);
    throw new ProofError(`The checkpoint is not signed by the key ${wanted}, but by ${other}.`);
  }
  if (!byThisKey.every(({ hex }) => verifier.accepts(text, hex))) {
    throw new ProofError('The checkpoint was changed: it does not match its signature.');
  }
}

function parseSignature(line: string): Signature {
  const [, name = '', base64 = ''] = SIGNATURE_LINE.exec(line) ?? [];
  const hex = fromBase64(base64, 'hex');
  if (hex === undefined || hex.length <= KEY_ID_DIGITS) {
    throw malformed(
      'a signature must be an em dash, a name and base64. Saving it in another encoding than ' +
        'UTF-8 can spoil the dash',
    );
  }
  return { signer: `${name}+${hex.slice(0, KEY_ID_DIGITS)}`, hex: hex.slice(KEY_ID_DIGITS) };
}

function malformed(reason: string): ProofError {
  return new ProofError(`The checkpoint is malformed: ${reason}.`);
}
