import { Column, Entity, PrimaryColumn, type ValueTransformer } from 'typeorm';
import { BYTES, DIGEST } from './columns.js';

const concatenatedDigests: ValueTransformer = {
  to: (digests: readonly string[]) => DIGEST.transformer.to(digests.join('')),
  from: (stored: unknown) => DIGEST.transformer.from(stored)?.match(/.{1,64}/g) ?? [],
};

/** This table's only row is the PrunedPrefix. It has none until the first prune. */
@Entity('base')
export class Base {
  @PrimaryColumn('integer') sequence!: number;
  @Column(DIGEST) hash!: string;
  @Column(BYTES, { transformer: concatenatedDigests }) roots!: readonly string[];
  @Column(DIGEST) checksum!: string;
}
