import {
  type FragmentDefinitionNode,
  type GraphQLResolveInfo,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';

export type Fragments = Readonly<Record<string, FragmentDefinitionNode | undefined>>;

/** The size of a selection with its fragments written out. */
export interface Shape {
  readonly depth: number;
  readonly fields: number;
  /** Of the names and aliases, which a response repeats for each item of a list. */
  readonly keyBytes: number;
}

/** About how many times introspection's lists repeat a field, for a schema of this size. */
const INTROSPECTION_REPEATS = 250;

/** The memory that graphql-js holds while it resolves a field. It covers a short value too. */
export const FIELD_BYTES = 256;

const EMPTY: Shape = { depth: 0, fields: 0, keyBytes: 0 };

/** Without this, fragments that each spread the next twice would take exponential time. */
const known = new WeakMap<SelectionSetNode, Shape>();

/** For a validated document, in which no fragment spreads itself. */
export function shapeOf(set: SelectionSetNode | undefined, fragments: Fragments): Shape {
  if (set === undefined) return EMPTY;
  let shape = known.get(set);
  if (shape === undefined) {
    shape = set.selections.map((selection) => measure(selection, fragments)).reduce(beside, EMPTY);
    known.set(set, shape);
  }
  return shape;
}

export function weightOf({ fields, keyBytes }: Shape, fieldBytes = FIELD_BYTES): number {
  return keyBytes + fields * fieldBytes;
}

/** What each item of the list that is being resolved adds to the response, large values aside. */
export function weightOfItem(info: GraphQLResolveInfo, fieldBytes?: number): number {
  const shapes = info.fieldNodes.map((node) => shapeOf(node.selectionSet, info.fragments));
  return weightOf(shapes.reduce(beside), fieldBytes);
}

function measure(selection: SelectionNode, fragments: Fragments): Shape {
  if (selection.kind === Kind.FRAGMENT_SPREAD) {
    return shapeOf(fragments[selection.name.value]?.selectionSet, fragments);
  }
  const inner = shapeOf(selection.selectionSet, fragments);
  if (selection.kind === Kind.INLINE_FRAGMENT) return inner;

  const isIntrospection = selection.name.value === '__schema' || selection.name.value === '__type';
  const repeats = isIntrospection ? INTROSPECTION_REPEATS : 1;
  return {
    depth: isIntrospection ? 1 : 1 + inner.depth,
    fields: 1 + inner.fields * repeats,
    keyBytes: (selection.alias ?? selection.name).value.length + inner.keyBytes * repeats,
  };
}

function beside(a: Shape, b: Shape): Shape {
  return {
    depth: Math.max(a.depth, b.depth),
    fields: a.fields + b.fields,
    keyBytes: a.keyBytes + b.keyBytes,
  };
}
