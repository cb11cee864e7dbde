import { describe, expect, it } from 'vitest';
import { ChainVerifier, type ChainOptions } from '../../../src/history/audit/chain.js';
import { verifyExport } from '../../../src/history/audit/verify-export.js';
import { makeLine } from '../../../src/history/format/line.js';
import {
  bytesOf,
  FIXTURE_HEAD,
  FIXTURE_LINES,
  FIXTURE_RECORDS,
  FIXTURE_TEXT,
} from '../../support/fixtures.js';
import { rechain } from '../../support/oracles/chain.js';

async function verify(content: string | Uint8Array, options?: ChainOptions, chunkSize?: number) {
  const lines = [];
  for await (const record of verifyExport(
    bytesOf(content, chunkSize),
    new ChainVerifier(options),
  )) {
    lines.push(makeLine(record));
  }
  return lines;
}

const withLine = (number: number, change: (line: string) => string) =>
  FIXTURE_LINES.map((line, index) => (index === number - 1 ? change(line) : line)).join('\n');
const pick = (...sequences: number[]) => sequences.map((n) => FIXTURE_LINES[n - 1]).join('\n');
const crlf = FIXTURE_TEXT.replaceAll('\n', '\r\n');

describe('an export', () => {
  it.each<[string, string | Uint8Array]>([
    ['CRLF', crlf],
    ['CR alone', FIXTURE_TEXT.replaceAll('\n', '\r')],
    ['a byte-order mark', `\ufeff${FIXTURE_TEXT}`],
    ['no final line break', FIXTURE_TEXT.trimEnd()],
    ['blank lines and stray spaces', `\n${FIXTURE_TEXT.replaceAll('\n', ' \n\t\n  ')}`],
    ['UTF-16LE', Buffer.from(`\ufeff${crlf}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${crlf}`, 'utf16le').swap16()],
  ])('reads the same with %s, however it arrives', async (_, content) => {
    for (const chunkSize of [1, 7, 65536])
      expect(await verify(content, {}, chunkSize)).toEqual(FIXTURE_LINES);
  });

  it('in UTF-16 with no byte-order mark is refused as that', async () => {
    for (const content of [Buffer.from(crlf, 'utf16le'), Buffer.from(crlf, 'utf16le').swap16()])
      await expect(verify(content)).rejects.toThrow(/^Line 1: .*UTF-16 with no byte-order mark/);
  });

  it('with a bad byte is refused with the number of its line', async () => {
    const content = Buffer.from(FIXTURE_TEXT);
    content[content.indexOf('"fixture"', content.indexOf('\n')) + 1] = 0xff;
    await expect(verify(content)).rejects.toThrow(/^Line 2: Record 2 was changed/);
  });

  it('may hold a Unicode line separator', async () => {
    const [record] = FIXTURE_RECORDS;
    const lines = rechain([
      { ...record, request: { ...record.request, clientName: 'a\u2028b\u0085' } },
    ]);
    expect(await verify(lines[0]!)).toEqual(lines);
  });

  // prettier-ignore
  it.each([
    [withLine(4, (line) => line.slice(0, 90)), 'Line 4: Record 4 is not JSON; it may be cut short, or wrapped by an editor.'],
    [withLine(2, () => '[]'), 'Line 2: Record 2 is not a record (Invalid input: expected object, received array).'],
    [withLine(2, (line) => line.replace('"version":1', '"version":2')), 'Line 2: Record 2 is not a record (entry.version: expected 1; a newer KnightQL may read it).'],
    [withLine(1, (line) => line.replace('"count":"1', '"count":"2')), 'Line 1: Record 1 was changed: its outcome does not match outcomeHash.'],
    [withLine(1, (line) => line.replace('"infinite":true', '"infinite":false')), 'Line 1: Record 1 was changed: its input does not match inputHash.'],
    [withLine(3, (line) => line.replace('"fixture"', '"other"')), 'Line 3: Record 3 was changed: its request does not match requestHash.'],
    [withLine(3, (line) => line.replace('SUCCEEDED', 'FAILED')), 'Line 3: Record 3 was changed: its entry does not match its hash.'],
    [withLine(1, (line) => line.replace('"outcome":', '"outcome":{"count":"7"},"outcome":')), 'Line 1: Record 1 was changed: it is no longer canonical JSON.'],
    [pick(1, 2, 4), 'Line 3: Record 3 is missing or out of order: record 4 is in its place.'],
    [pick(1, 2, 2, 3), 'Line 3: Record 2 is repeated or out of order: it stands after record 2.'],
    [rechain([FIXTURE_RECORDS[1], FIXTURE_RECORDS[0]]).join('\n'), 'Line 2: Record 2 is dated before the record before it.'],
  ])('is refused with its line number (%#)', async (content, message) => {
    await expect(verify(content)).rejects.toThrow(message);
  });

  it('counts lines as an editor does', async () => {
    const content = `\r\n${FIXTURE_LINES[0]}\r\n\r\nbroken\r\n`;
    await expect(verify(content, {}, 1)).rejects.toThrow(/^Line 4: Record 2 is not JSON/);
  });

  it('may have gaps if it is partial, and no other fault', async () => {
    const partial = { partial: true };
    expect(await verify(pick(2, 3, 9, 12), { ...partial, checkpoint: FIXTURE_HEAD })).toHaveLength(
      4,
    );
    await expect(verify(pick(2, 9, 3), partial)).rejects.toThrow(
      /Record 3 is repeated or out of order/,
    );
    await expect(verify(pick(2, 9).replace('SUCCEEDED', 'FAILED'), partial)).rejects.toThrow(
      /Record 2 was changed/,
    );
    await expect(verify(pick(2, 9), { ...partial, checkpoint: FIXTURE_HEAD })).rejects.toThrow(
      /not in this export/,
    );
  });
});
