import { describe, expect, it } from 'vitest';
import { ProofError } from '../../../src/history/errors.js';
import { readProofLines } from '../../../src/history/format/read-lines.js';
import { Signer, Verifier } from '../../../src/history/tlog/keys.js';
import { openReceipt } from '../../../src/history/tlog/receipt.js';
import { bytesOf, FIXTURE_RECORDS } from '../../support/fixtures.js';
import {
  extraOf,
  FORGED,
  RECEIPT,
  SAVED,
  signer,
  smallAlterations,
  tree,
  withExtra,
} from '../../support/receipts.js';

async function open(content: string | Uint8Array, verifier = signer.verifier) {
  return openReceipt(await readProofLines(bytesOf(content)), verifier);
}

describe('a receipt', () => {
  it('holds the entry, the input and the outcome as canonical JSON', () => {
    expect(withExtra(extraOf(FIXTURE_RECORDS[1]))).toBe(RECEIPT);
  });

  it.each(SAVED)('passes %s', async (_, content) => {
    expect(await open(content)).toMatchObject({
      record: { hash: FIXTURE_RECORDS[1].hash },
      checkpoint: tree.head(12),
    });
  });

  it('fails if any one character is changed or dropped, or any line', async () => {
    const altered = smallAlterations();
    const outcomes = await Promise.allSettled(altered.map((content) => open(content)));
    const passed = altered.filter((_, at) => !((outcomes[at] as any).reason instanceof ProofError));
    expect(passed).toEqual([]);
  });

  it.each(FORGED)(
    'that is forged or damaged is refused with the reason (%#)',
    async (content, message) => {
      await expect(open(content)).rejects.toThrow(message);
    },
  );
});

describe('a key', () => {
  it('is read back as it was written, and not with another name, id or algorithm', () => {
    // Its base64 is full of the + that also separates its parts.
    const key = new Signer('example.com/é', Buffer.alloc(32, 'efbefb', 'hex').toString('hex'));
    expect(key.encode()).toContain('++++');
    expect(Signer.parse(key.encode())?.sign('text')).toEqual(key.sign('text'));
    const text = key.verifier.encode();
    expect(Verifier.parse(text)?.accepts('text', key.sign('text'))).toBe(true);

    const others = [
      `x${text}`,
      text.replace(key.verifier.id, '0'.repeat(8)),
      text.replace('+A', '+B'),
    ];
    for (const other of [...others, text.slice(0, -4), key.encode(), '']) {
      expect(Verifier.parse(other)).toBeUndefined();
    }
    expect(Signer.parse(text)).toBeUndefined();
  });
});
