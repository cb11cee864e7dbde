import { Field, Int, ObjectType } from 'type-graphql';
import { makeSquareName, type Square as Coordinates } from '../../notation/square.js';
import { FlatType } from '../cost.js';

@FlatType()
@ObjectType({ description: 'A square of the board.', simpleResolvers: true })
export class Square {
  @Field(() => Int, { description: 'The row from 0. Row 0 is rank 1.' })
  readonly row: number;

  @Field(() => Int, { description: 'The column from 0. Column 0 is file a.' })
  readonly col: number;

  @Field(() => String, {
    nullable: true,
    description: 'The chess name, or null if a coordinate is negative. File aa follows z.',
  })
  get name(): string | null {
    return makeSquareName(this);
  }

  constructor({ row, col }: Coordinates) {
    this.row = row;
    this.col = col;
  }
}
