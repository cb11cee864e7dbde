import { promisify } from 'node:util';
import { deflate, deflateSync, inflate, type ZlibOptions } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Payload } from '../entities/payload.js';
import { InvalidRecordError } from '../errors.js';
import { CanonicalText } from '../format/canonical-json.js';
import type { RecordContents } from '../format/record.js';
import { textsOf } from './row.js';
import { isInline, type PayloadReference } from './stored-text.js';

/** The compression level is low, since higher ones cost much time and save little space here. */
const LONG_TEXT_OPTIONS: ZlibOptions = { level: 3 };

/** A text up to this size is compressed at once, which is faster than handing it to a thread. */
const MAX_SHORT_TEXT_BYTES = 4096;
/** zlib gets small buffers, since setting up its default ones would be most of the work. */
const SHORT_TEXT_OPTIONS: ZlibOptions = { level: 3, windowBits: 12, memLevel: 5, chunkSize: 1024 };

const deflateAsync = promisify(deflate);
const inflateAsync = promisify(inflate);

/** The packer caches recent payloads, since GraphQL documents often repeat. */
export class PayloadPacker {
  /** Each compression holds 256 KB, even while it waits for a thread, so few start at once. */
  private readonly twoAtOnce = pLimit(2);
  private readonly recent = new LRUCache<string, Promise<Payload>>({
    max: 1000,
    maxSize: 16 * 2 ** 20,
  });

  pack(contents: RecordContents): Promise<Payload>[] {
    const long = Object.values(textsOf(contents)).filter((text) => !isInline(text));
    return long.map((text) => this.packText(text));
  }

  private packText(text: CanonicalText): Promise<Payload> {
    const { hash } = text;
    let payload = this.recent.get(hash);
    if (payload === undefined) {
      payload = this.compress(text);
      payload.catch(() => this.recent.delete(hash));
      this.recent.set(hash, payload, { size: text.bytes });
    }
    return payload;
  }

  private async compress({ json, bytes, hash }: CanonicalText): Promise<Payload> {
    const content =
      bytes <= MAX_SHORT_TEXT_BYTES
        ? deflateSync(json, SHORT_TEXT_OPTIONS)
        : await this.twoAtOnce(() => deflateAsync(json, LONG_TEXT_OPTIONS));
    // The result is copied, or a small one would keep zlib's whole buffer alive.
    return { hash, content: new Uint8Array(content) };
  }
}

/** zlib returns this when it is asked for `info`, but Node's types leave it out. */
interface Inflated {
  readonly buffer: Buffer;
  readonly engine: { readonly bytesWritten: number };
}

/** If the payload is missing or damaged, the error is returned, not thrown. */
export async function unpackPayload(
  { hash, bytes }: PayloadReference,
  content: Uint8Array | undefined,
): Promise<CanonicalText | InvalidRecordError> {
  if (content === undefined)
    return InvalidRecordError.changed(`its stored text ${hash} is missing`);
  const options = { info: true, maxOutputLength: bytes };
  const inflated = await (inflateAsync(content, options) as Promise<unknown>).catch(
    () => undefined,
  );
  const { buffer, engine } = (inflated ?? {}) as Partial<Inflated>;
  // `bytesWritten` is how much input zlib consumed, so bytes added at the end count as damage.
  return buffer?.length === bytes && engine?.bytesWritten === content.length
    ? new CanonicalText(buffer.toString())
    : InvalidRecordError.changed(`its stored text ${hash} is damaged`);
}
