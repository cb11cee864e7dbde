import { Column, Entity, PrimaryColumn } from 'typeorm';
import { DIGEST } from './columns.js';

/** A row holds the hash of one full Subtree of the Merkle tree. */
@Entity('tree_node')
export class TreeNode {
  @PrimaryColumn('integer') height!: number;
  @PrimaryColumn('integer') position!: number;
  @Column(DIGEST) hash!: string;
  /** This detects damage to the other columns, so that a wrong root hash is never signed. */
  @Column(DIGEST) checksum!: string;
}
