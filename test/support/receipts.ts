// This file has one receipt, with harmless and harmful changes to it. The tests of the command and
// of the /verify page share these lists.
import canonicalize from 'canonicalize';
import { parseLine } from '../../src/history/format/parse.js';
import { signCheckpoint } from '../../src/history/tlog/checkpoint.js';
import { Signer } from '../../src/history/tlog/keys.js';
import { makeReceipt } from '../../src/history/tlog/receipt.js';
import { FIXTURE_LINES, FIXTURE_RECORDS } from './fixtures.js';
import { hashesOf } from './histories.js';
import { reseal } from './oracles/chain.js';
import { naiveTree } from './oracles/merkle.js';

export const signer = new Signer('example.com/test', '07'.repeat(32));
export const tree = naiveTree(hashesOf(FIXTURE_LINES));
const NOTE = signCheckpoint(tree.head(12), signer);
const receiptUnder = (note: string) =>
  makeReceipt(parseLine(FIXTURE_LINES[1]!), tree.inclusion(1, 12), note);
export const RECEIPT = receiptUnder(NOTE);

export const withExtra = (json: string) =>
  RECEIPT.replace(/^extra .*/m, `extra ${Buffer.from(json).toString('base64')}`);
export const extraOf = ({ entry, input, outcome }: any) => canonicalize({ entry, input, outcome })!;

const crlf = RECEIPT.replaceAll('\n', '\r\n');
/** A receipt that was saved in any of these ways still verifies. */
export const SAVED: [how: string, content: string | Uint8Array][] = [
  ['as it came', RECEIPT],
  ['with CRLF', crlf],
  ['with a byte-order mark', `\ufeff${crlf}`],
  ['in UTF-16', Buffer.from(`\ufeff${crlf}`, 'utf16le')],
  ['with no final line break', RECEIPT.trimEnd()],
  ['with blank lines around it, and indented', `\n${RECEIPT.replace(/^/gm, '  ')}\n\n`],
  ["with a witness's signature too", `${RECEIPT}— witness.example ${'A'.repeat(96)}\n`],
  ['in big-endian UTF-16', Buffer.from(`\ufeff${RECEIPT}`, 'utf16le').swap16()],
];

/**
 * Returns copies of the receipt with a character changed or dropped, a line dropped, or the text
 * cut short at a line.
 */
export function smallAlterations(): string[] {
  const text = RECEIPT.trimEnd();
  const lines = text.split('\n');
  return [
    ...[...text].flatMap((char, at) =>
      ['', String.fromCharCode(char.charCodeAt(0) ^ 1), char === 'A' ? 'B' : 'A'].map(
        (other) => text.slice(0, at) + other + text.slice(at + 1),
      ),
    ),
    ...lines.map((_, at) => lines.toSpliced(at, 1).join('\n')),
    ...lines.map((_, at) => lines.slice(0, at).join('\n')),
  ];
}

const forged = { ...FIXTURE_RECORDS[1], outcome: { moves: -1 } };
const { id } = signer.verifier;
const stranger = new Signer('example.com/test', '08'.repeat(32));
const otherOrigin = NOTE.split('\n\n')[0]!.replace('test', 'other') + '\n';
const signature = Buffer.from(id + signer.sign(otherOrigin), 'hex');
// prettier-ignore
export const FORGED: [content: string, message: string][] = [
  [withExtra(extraOf(forged)), "The receipt's record was changed: its outcome does not match outcomeHash."],
  [withExtra(extraOf(reseal(forged))), "The receipt was changed: its record and proof do not lead to the checkpoint's root."],
  [withExtra(extraOf(FIXTURE_RECORDS[0])), "The receipt was changed: its record and proof do not lead to the checkpoint's root."],
  [withExtra(extraOf(FIXTURE_RECORDS[1]).replace('"outcome":', '"outcome":{},"outcome":')), "The receipt's record was changed: it is no longer canonical JSON."],
  [RECEIPT.replace('\n12\n', '\n13\n'), 'The checkpoint was changed: it does not match its signature.'],
  [receiptUnder(signCheckpoint(tree.head(12), stranger)), `The checkpoint is not signed by the key example.com/test+${id}, but by example.com/test+${stranger.verifier.id}.`],
  [receiptUnder(`${otherOrigin}\n— example.com/test ${signature.toString('base64')}\n`), 'The checkpoint is of another history than example.com/test.'],
  [RECEIPT.replace('—', 'â€”'), 'another encoding than UTF-8 can spoil the dash'],
  [JSON.stringify(RECEIPT), 'The receipt is malformed: its first line is not c2sp.org/tlog-proof@v1.'],
];
