import { Column, Entity, PrimaryColumn } from 'typeorm';
import { DIGEST } from './columns.js';

/**
 * A row holds the hash of one full subtree of the Merkle tree. The subtree has 2 ** height leaves,
 * and `position` counts the subtrees of that height from the left, starting at 0.
 */
@Entity('tree_node')
export class TreeNode {
  @PrimaryColumn('integer') height!: number;
  @PrimaryColumn('integer') position!: number;
  @Column(DIGEST) hash!: string;
  /** This detects damage to the other columns, so that a wrong root hash is never signed. */
  @Column(DIGEST) checksum!: string;
}
