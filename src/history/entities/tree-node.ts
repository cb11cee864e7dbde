import { Column, Entity, PrimaryColumn } from 'typeorm';
import { DIGEST } from './columns.js';

/** A row holds the hash of one full subtree of the Merkle tree. */
@Entity('tree_node')
export class TreeNode {
  @PrimaryColumn('integer') height!: number;
  @PrimaryColumn('integer') position!: number;
  @Column(DIGEST) hash!: string;
  /** This covers the other columns. Trusting a damaged node would mean signing a second tree. */
  @Column(DIGEST) checksum!: string;
}
