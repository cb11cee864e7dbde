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
    description: 'If true, the board has no edges, and coordinates may be negative.',
  })
  infinite?: boolean | null;
}

@InputType({
  description: 'Give { name: "g1" } or { row: 0, col: 6 }, or both if they agree.',
})
export class SquareInput {
  @Field(() => Int, { nullable: true, description: 'The row from 0. Row 0 is rank 1.' })
  row?: number | null;

  @Field(() => Int, { nullable: true, description: 'The column from 0. Column 0 is file a.' })
  col?: number | null;

  @Field(() => String, {
    nullable: true,
    description:
      'The chess name, in upper or lower case: "g1" is row 0, col 6. File aa follows z. A ' +
      'knight\'s move such as "Nf3", "Nxf3" or "Nbd2" names the square moved to. A move is ' +
      'refused if it could also be a square, as "Nf3" could on a board that has the file nf.',
  })
  name?: string | null;
}

@InputType({
  description:
    'How far one move goes. Either number may be negative. If both are 0, the piece stays ' +
    'where it is, which counts as a move.',
})
class MoveInput {
  @Field(() => Int, { description: 'The change of row.' })
  rows!: number;

  @Field(() => Int, { description: 'The change of column.' })
  cols!: number;
}

@InputType({ description: 'A piece has 1 to 64 moves, from leaps, oneWay or both.' })
class PieceInput {
  @Field(() => [MoveInput], {
    nullable: true,
    description: 'Moves that go in all eight directions. The knight is { rows: 1, cols: 2 }.',
  })
  leaps?: MoveInput[] | null;

  @Field(() => [MoveInput], { nullable: true, description: 'Moves that go only as written.' })
  oneWay?: MoveInput[] | null;
}

const SideEnum = defineEnum<Side>('Side', 'One of the two players of a chess position.', {
  WHITE: 'The pieces that a FEN writes in capitals.',
  BLACK: 'The pieces that a FEN writes in lower case.',
});

const CellKindEnum = defineEnum<CellKind>('CellKind', 'What a cell of a map is.', {
  FREE: 'A square that the piece may land on.',
  TRAP: 'A square that the piece may only jump over.',
});

@InputType({
  description:
    'What the symbols of a trapMap mean. Each string is one cell, exactly as the map writes ' +
    'it. These meanings override the usual ones. Each list may have 500 symbols of up to 100 ' +
    'characters.',
})
class LegendInput {
  @Field(() => [String], {
    nullable: true,
    description: 'The symbols of free squares. If " " is one of them, each space is a square.',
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
      'What every symbol that is not listed means, including S and E. If this is given, the map ' +
      'must not have a title line. When omitted, the usual symbols keep their meanings, except ' +
      'that 0 and 1 lose theirs if free or traps lists a number.',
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
      'More traps, drawn as a map with one string for each row and row 0 first. Row 0 is rank 1, ' +
      'so a chess diagram goes in upside down. A free square is . or 0, and a trap is #, x, *, @ ' +
      'or 1; S and E mark the start and the end. One string may also hold a whole file: CSV, ' +
      'JSON, a numpy or MATLAB matrix, a markdown table, a drawn maze or a Moving AI map. Blank ' +
      'text is refused.',
  })
  trapMap?: string[] | null;

  @Field(() => LegendInput, {
    nullable: true,
    description: 'The meanings of the symbols in trapMap, if they are not the usual ones.',
  })
  legend?: LegendInput | null;

  @Field(() => String, {
    nullable: true,
    description:
      'A chess position in FEN, whose pieces become traps on an 8 by 8 board. Give the whole FEN ' +
      'or its first field, alone or inside a link, a PGN header or an engine command. A piece on ' +
      'the start is not a trap. Nor is one on the end or a stop, unless it has the colour of the ' +
      'piece on the start. Blank text is refused.',
  })
  fen?: string | null;

  @Field(() => SideEnum, {
    nullable: true,
    description:
      'Makes a trap of each square that this side attacks in fen, except the start. Attacks are ' +
      'found with the start empty. A question is refused if the route could go on after ' +
      "capturing one of this side's pieces.",
  })
  avoidAttacksBy?: Side | null;

  @Field(() => PieceInput, { nullable: true, description: 'The default is the knight.' })
  piece?: PieceInput | null;
}

@ArgsType()
export class BoardQuestionArgs extends BoardArgs {
  @Field(() => SquareInput, {
    nullable: true,
    description:
      'The square that the piece starts on, such as { name: "g1" }. It must not be a trap. When ' +
      'omitted, it is the square marked S in trapMap.',
  })
  start?: SquareInput | null;
}

@ArgsType()
export class PathQuestionArgs extends BoardQuestionArgs {
  @Field(() => SquareInput, {
    nullable: true,
    description: 'The square to reach; a trap is unreachable. The default is the E in trapMap.',
  })
  end?: SquareInput | null;
}

@ArgsType()
export class DialerQuestionArgs {
  @Field(() => Int, { description: 'How many digits a number has; at least 1.' })
  length!: number;

  @Field(() => Int, { nullable: true, description: 'Only numbers that begin with this digit.' })
  startDigit?: number | null;

  @Field(() => Int, { nullable: true, description: 'Only numbers that finish with this digit.' })
  endDigit?: number | null;
}

// These arguments recur in classes that have no common parent, so each is a decorator.

export function ModulusField(): PropertyDecorator {
  return Field(() => BigIntScalar, {
    nullable: true,
    description: 'If given, count is the remainder after dividing by this. It is at least 1.',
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
    description: `How many ${items} to skip; 0 when omitted. A large offset is no slower.`,
  });
}

export function LimitField(items: string): PropertyDecorator {
  return Field(() => Int, {
    nullable: true,
    description: `The most ${items} to return, up to 1,000; 100 when omitted.`,
  });
}
