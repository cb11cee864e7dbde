import { Field, Int, ObjectType } from 'type-graphql';
import { makeSquareName } from '../../notation/square.js';
import type { Square as Coordinates } from '../../solver/board/index.js';
import { FlatType } from '../cost.js';

@FlatType()
@ObjectType({ description: 'A square of the board.', simpleResolvers: true })
export class Square {
  @Field(() => Int, { description: 'Counted from 0. Row 0 is rank 1.' })
  readonly row: number;

  @Field(() => Int, { description: 'Counted from 0. Column 0 is file a.' })
  readonly col: number;

  @Field(() => String, {
    nullable: true,
    description: 'The algebraic name; after file z comes aa. Null if a coordinate is negative.',
  })
  get name(): string | null {
    return makeSquareName(this);
  }

  constructor({ row, col }: Coordinates) {
    this.row = row;
    this.col = col;
  }
}
