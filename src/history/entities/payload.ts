import { Column, Entity } from 'typeorm';
import { BYTES, DIGEST } from './columns.js';

/** A payload is long canonical JSON, compressed with zlib and keyed by the JSON's SHA-256. */
@Entity('payload')
export class Payload {
  @Column({ ...DIGEST, primary: true }) hash!: string;
  @Column(BYTES) content!: Uint8Array;
}
