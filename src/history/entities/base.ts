import { Column, Entity, PrimaryColumn, type ValueTransformer } from 'typeorm';
import { BYTES, DIGEST } from './columns.js';

const concatenated: ValueTransformer = {
  to: (digests: readonly string[]) => DIGEST.transformer.to(digests.join('')),
  from: (stored: unknown) => DIGEST.transformer.from(stored)?.match(/.{1,64}/g) ?? [],
};

/** This table holds the PrunedPrefix in one row, and is empty if nothing was pruned. */
@Entity('base')
export class Base {
  @PrimaryColumn('integer') sequence!: number;
  @Column(DIGEST) hash!: string;
  @Column(BYTES, { transformer: concatenated }) roots!: readonly string[];
  @Column(DIGEST) checksum!: string;
}
