// A text column holds short JSON itself. Longer JSON is a row of the payload table, stored once
// and compressed, and the column holds "@<SHA-256>:<bytes>". No JSON starts with "@".
import { promisify } from 'node:util';
import { deflate, inflate } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { CanonicalText } from './canonical-json.js';
import { DamagedTextError } from './errors.js';
import type { PayloadRow } from './storage/entities.js';

export type StoredText = string;

/** With texts no longer than this, four rows fit a 4 KB page. */
const MAX_INLINE_BYTES = 176;
const REFERENCE = /^@([0-9a-f]{64}):(\d{1,10})$/;
/** Higher levels take several times as long on digits and maps, and save a few percent. */
const COMPRESSION_LEVEL = 3;

const deflateAsync = promisify(deflate);
const inflateAsync = promisify(inflate);

export function isInline(text: CanonicalText): boolean {
  return text.bytes <= MAX_INLINE_BYTES;
}

export function storedForm(text: CanonicalText): StoredText {
  return isInline(text) ? text.json : `@${text.hash}:${text.bytes}`;
}

export interface PayloadReference {
  readonly hash: string;
  readonly bytes: number;
}

export function parseReference(stored: StoredText): PayloadReference | undefined {
  const [, hash, bytes] = REFERENCE.exec(stored) ?? [];
  return hash === undefined ? undefined : { hash, bytes: Number(bytes) };
}

/** The size of the JSON, known without reading a payload. */
export function storedBytes(stored: StoredText): number {
  return parseReference(stored)?.bytes ?? Buffer.byteLength(stored);
}

/** Compresses on libuv's threads, and remembers recent results, since documents repeat. */
export class PayloadPacker {
  private readonly recent = new LRUCache<string, Promise<PayloadRow>>({
    max: 1000,
    maxSize: 16 * 2 ** 20,
  });

  pack(text: CanonicalText): Promise<PayloadRow> {
    const { hash } = text;
    let payload = this.recent.get(hash);
    if (payload === undefined) {
      payload = deflateAsync(text.json, { level: COMPRESSION_LEVEL }).then(
        // A copy, or each small result would hold on to zlib's whole 16 KB chunk.
        (content) => ({ hash, content: new Uint8Array(content) }),
      );
      payload.catch(() => this.recent.delete(hash));
      this.recent.set(hash, payload, { size: text.bytes });
    }
    return payload;
  }
}

/** What zlib returns when asked for `info`; Node's types leave it out. */
interface Inflated {
  readonly buffer: Buffer;
  readonly engine: { readonly bytesWritten: number };
}

export async function unpackPayload(
  { hash, bytes }: PayloadReference,
  content: Uint8Array | undefined,
): Promise<CanonicalText> {
  if (content === undefined) throw new DamagedTextError(`its stored text ${hash} is missing`);
  const options = { info: true, maxOutputLength: bytes };
  const inflated = await (inflateAsync(content, options) as Promise<unknown>).catch(
    () => undefined,
  );
  const { buffer, engine } = (inflated ?? {}) as Partial<Inflated>;
  if (buffer?.length !== bytes || engine?.bytesWritten !== content.length) {
    throw new DamagedTextError(`its stored text ${hash} is damaged`);
  }
  return new CanonicalText(buffer.toString());
}
