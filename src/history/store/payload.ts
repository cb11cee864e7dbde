import { promisify } from 'node:util';
import { deflate, deflateSync, inflate, type ZlibOptions } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Payload } from '../entities/payload.js';
import { InvalidRecordError } from '../errors.js';
import { CanonicalText } from '../format/canonical-json.js';
import type { Contents } from '../format/record.js';
import { textsOf } from './row.js';
import { isInline, type PayloadReference } from './stored-text.js';

/** On digits and maps, higher levels cost much more time and save little space. */
const LONG_OPTIONS: ZlibOptions = { level: 3 };

/** A text this short is compressed in less time than it takes to hand it to a thread. */
const SHORT_BYTES = 4096;
/** The window is small, since setting up zlib's default one would be most of the work. */
const SHORT_OPTIONS: ZlibOptions = { level: 3, windowBits: 12, memLevel: 5, chunkSize: 1024 };

const deflateAsync = promisify(deflate);
const inflateAsync = promisify(inflate);

/** Compresses long texts, and remembers recent results, since documents repeat. */
export class PayloadPacker {
  /** Each compression holds 256 KB, even while it waits for a thread, so few start at once. */
  private readonly twoAtOnce = pLimit(2);
  private readonly recent = new LRUCache<string, Promise<Payload>>({
    max: 1000,
    maxSize: 16 * 2 ** 20,
  });

  /** Returns the payloads that a record with these contents refers to. */
  pack(contents: Contents): Promise<Payload>[] {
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
      bytes <= SHORT_BYTES
        ? deflateSync(json, SHORT_OPTIONS)
        : await this.twoAtOnce(() => deflateAsync(json, LONG_OPTIONS));
    // The result is copied, or a small one would keep zlib's whole buffer alive.
    return { hash, content: new Uint8Array(content) };
  }
}

/** zlib returns this when it is asked for `info`, but Node's types leave it out. */
interface Inflated {
  readonly buffer: Buffer;
  readonly engine: { readonly bytesWritten: number };
}

/** Returns the text, or an error if its payload is missing or damaged. */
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
  return buffer?.length === bytes && engine?.bytesWritten === content.length
    ? new CanonicalText(buffer.toString())
    : InvalidRecordError.changed(`its stored text ${hash} is damaged`);
}
