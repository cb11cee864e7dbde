import { ArgsType, Field, InputType, Int } from 'type-graphql';
import type { Side } from '../../notation/attacks.js';
import type { CellKind } from '../../notation/map/index.js';
import { defineEnum } from '../enum.js';
import { BigIntScalar } from '../scalars.js';

@InputType({
  description:
    'Give size, or rows and cols, or infinite: true. A side may be up to 1,000,000,000 squares.',
})
export class BoardInput {
  @Field(() => Int, { nullable: true, description: 'The side of a square board.' })
  size?: number | null;

  @Field(() => Int, { nullable: true, description: 'The number of rows (ranks).' })
  rows?: number | null;

  @Field(() => Int, { nullable: true, description: 'The number of columns (files).' })
  cols?: number | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'A board with no edges, on which coordinates may be negative.',
  })
  infinite?: boolean | null;
}

@InputType({ description: 'Give row and col, or name. Both may be given if they agree.' })
export class SquareInput {
  @Field(() => Int, { nullable: true, description: 'Counted from 0. Row 0 is rank 1.' })
  row?: number | null;

  @Field(() => Int, { nullable: true, description: 'Counted from 0. Column 0 is file a.' })
  col?: number | null;

  @Field(() => String, {
    nullable: true,
    description:
      'The algebraic name, in either case: "g1" is row 0, col 6. After z comes aa. A knight\'s ' +
      'move such as "Nf3", "Nxf3" or "Nbd2" names the square moved to. It is refused if it could ' +
      'also be a square, as "Nf3" could on a board that has the file nf.',
  })
  name?: string | null;
}

@InputType({
  description:
    'How far one move goes. Either number may be negative. With both 0, the piece may stay where it is, which counts as a move.',
})
class MoveInput {
  @Field(() => Int, { description: 'The change of row.' })
  rows!: number;

  @Field(() => Int, { description: 'The change of column.' })
  cols!: number;
}

@InputType({ description: 'A piece is its moves: 1 to 64 in all, from either list or both.' })
class PieceInput {
  @Field(() => [MoveInput], {
    nullable: true,
    description: 'Each is made in all eight directions, so { rows: 1, cols: 3 } is the camel.',
  })
  leaps?: MoveInput[] | null;

  @Field(() => [MoveInput], { nullable: true, description: 'Each is made only as it is written.' })
  oneWay?: MoveInput[] | null;
}

const SideEnum = defineEnum<Side>('Side', 'One of the two players of a chess position.', {
  WHITE: 'The pieces that a FEN writes in capitals.',
  BLACK: 'The pieces that a FEN writes in lower case.',
});

const CellKindEnum = defineEnum<CellKind>('CellKind', 'What a cell of a map is.', {
  FREE: 'A square that the piece may land on.',
  TRAP: 'A square that it may only jump over.',
});

@InputType({
  description:
    "What a map's cells mean. Each string is one cell, as the map writes it and in the same case. " +
    'These come before the usual symbols. Each list may have 500, of up to 100 characters.',
})
class LegendInput {
  @Field(() => [String], {
    nullable: true,
    description: 'The symbols of free squares. With " " among them, each space is a square.',
  })
  free?: string[] | null;

  @Field(() => [String], { nullable: true, description: 'The symbols of traps.' })
  traps?: string[] | null;

  @Field(() => String, { nullable: true, description: 'The symbol that marks the start.' })
  start?: string | null;

  @Field(() => String, { nullable: true, description: 'The symbol that marks the end.' })
  end?: string | null;

  @Field(() => CellKindEnum, {
    nullable: true,
    description:
      'What every other cell is, S and E included. The map may then have no title. When omitted, ' +
      'the usual symbols keep their meanings, but 0 and 1 do not if free or traps names a number.',
  })
  otherwise?: CellKind | null;
}

@ArgsType()
export class BoardArgs {
  @Field(() => BoardInput, {
    nullable: true,
    description: 'When omitted, the board has the size of trapMap, or else is 8 by 8.',
  })
  board?: BoardInput | null;

  @Field(() => [SquareInput], {
    nullable: true,
    description: 'Squares that the piece may jump over but not land on, in any order.',
  })
  traps?: SquareInput[] | null;

  @Field(() => [String], {
    nullable: true,
    description:
      'More traps, drawn one string a row with row 0 first. Row 0 is rank 1, so a chess diagram ' +
      'goes in upside down. A free square is . or 0, and a trap is #, x, *, @ or 1; S and E mark ' +
      'the start and the end. One string may also hold a whole file: CSV, JSON, a numpy or MATLAB ' +
      'matrix, a markdown table, a drawn maze or a Moving AI map. Blank text is refused.',
  })
  trapMap?: string[] | null;

  @Field(() => LegendInput, {
    nullable: true,
    description: 'For a trapMap that has symbols of its own.',
  })
  legend?: LegendInput | null;

  @Field(() => String, {
    nullable: true,
    description:
      'More traps: a chess position in FEN, whole or its first field alone, on an 8 by 8 board. ' +
      'It may be inside a link, a PGN header or an engine command. Every piece is a trap, except ' +
      'those on the start, the end and the stops. A piece of the same colour as the one on the ' +
      'start is a trap even on the end or a stop. Blank text is refused.',
  })
  fen?: string | null;

  @Field(() => SideEnum, {
    nullable: true,
    description:
      'More traps: each square but the start that this side attacks in fen, once the start is ' +
      'empty. A route that could go on after taking one of its pieces is refused.',
  })
  avoidAttacksBy?: Side | null;

  @Field(() => PieceInput, { nullable: true, description: 'When omitted, the knight.' })
  piece?: PieceInput | null;
}

@ArgsType()
export class BoardQuestionArgs extends BoardArgs {
  @Field(() => SquareInput, {
    nullable: true,
    description:
      'Where the piece stands, which must not be a trap. When omitted, the S on trapMap.',
  })
  start?: SquareInput | null;
}

@ArgsType()
export class PathQuestionArgs extends BoardQuestionArgs {
  @Field(() => SquareInput, {
    nullable: true,
    description:
      'Where the piece must go; a trap here is unreachable. When omitted, the E on trapMap.',
  })
  end?: SquareInput | null;
}

@ArgsType()
export class DialerQuestionArgs {
  @Field(() => Int, { description: 'Digits in the number, not hops; at least 1.' })
  length!: number;

  @Field(() => Int, { nullable: true, description: 'Only numbers that begin with this digit.' })
  startDigit?: number | null;

  @Field(() => Int, { nullable: true, description: 'Only numbers that finish with this digit.' })
  endDigit?: number | null;
}

// Arguments that several fields have, beside different others.

export function ModulusField(): PropertyDecorator {
  return Field(() => BigIntScalar, {
    nullable: true,
    description: 'Return the remainder on dividing by this, which is at least 1.',
  });
}

export function InOrderField(): PropertyDecorator {
  return Field(() => Boolean, {
    nullable: true,
    description:
      'If true, the stops must be visited as they are listed. Otherwise any order will do.',
  });
}

export function OffsetField(items: string): PropertyDecorator {
  return Field(() => BigIntScalar, {
    nullable: true,
    description: `How many ${items} to skip; 0 when omitted. Any offset costs the same.`,
  });
}

export function LimitField(items: string): PropertyDecorator {
  return Field(() => Int, {
    nullable: true,
    description: `The most ${items} to return, up to 1,000; 100 when omitted.`,
  });
}
