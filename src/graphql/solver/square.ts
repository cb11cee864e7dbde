import { assertObjectType, getNamedType, type GraphQLResolveInfo } from 'graphql';
import { collectSubfields } from 'graphql/execution/collectFields.js';
import { Field, Int, ObjectType } from 'type-graphql';
import { makeSquareName, type Square as Coordinates } from '../../solver/board/index.js';

@ObjectType({ description: 'A square of the board.' })
export class Square {
  @Field(() => Int, { description: 'Counted from 0. Row 0 is rank 1.' })
  readonly row!: number;

  @Field(() => Int, { description: 'Counted from 0. Column 0 is file a.' })
  readonly col!: number;

  @Field(() => String, {
    nullable: true,
    description: 'The algebraic name; after file z comes aa. Null if a coordinate is negative.',
  })
  readonly name!: string | null;
}

type FieldName = keyof Square | '__typename';

const READERS: Record<FieldName, (square: Coordinates) => unknown> = {
  row: ({ row }) => row,
  col: ({ col }) => col,
  name: makeSquareName,
  __typename: () => 'Square',
};

/** The squares as the response holds them: the selected fields, under their aliases. */
export function selectFrom(squares: readonly Coordinates[], info: GraphQLResolveInfo): object[] {
  const { schema, fragments, variableValues, returnType, fieldNodes } = info;
  const type = assertObjectType(getNamedType(returnType));
  const selected = [...collectSubfields(schema, fragments, variableValues, type, fieldNodes)].map(
    ([key, [node]]) => ({ key, read: READERS[node?.name.value as FieldName] }),
  );
  // Copies of one template share a compact layout, and take even the alias __proto__ as a key.
  const template = Object.fromEntries(selected.map(({ key }): [string, unknown] => [key, null]));
  return squares.map((square) => {
    const item = { ...template };
    for (const { key, read } of selected) item[key] = read(square);
    return item;
  });
}
