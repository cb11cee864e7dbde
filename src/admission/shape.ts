import {
  type FieldNode,
  type FragmentDefinitionNode,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';
import { oncePerObject } from '../memo.js';

export type Fragments = Readonly<Record<string, FragmentDefinitionNode | undefined>>;

/** A Shape is the size of a selection with its fragments expanded, if each list has one item. */
export interface Shape {
  readonly depth: number;
  readonly fields: number;
  /** This is the length of its response keys in JSON. */
  readonly bytes: number;
}

const EMPTY: Shape = { depth: 0, fields: 0, bytes: 0 };

/** This is memoised, or fragments that each spread the next twice would take exponential time. */
const shapeOfSet = oncePerObject(({ selections }: SelectionSetNode, fragments: Fragments): Shape =>
  selections.map((selection) => measure(selection, fragments)).reduce(combineSiblings, EMPTY),
);

/** Measures what is selected below these nodes. The document must have been validated. */
export function shapeBelow(
  nodes: readonly ({ readonly selectionSet?: SelectionSetNode } | undefined)[],
  fragments: Fragments,
): Shape {
  return nodes
    .map((node) => (node?.selectionSet ? shapeOfSet(node.selectionSet, fragments) : EMPTY))
    .reduce(combineSiblings, EMPTY);
}

export function keyOf({ alias, name }: FieldNode): string {
  return (alias ?? name).value;
}

export function keyBytes(field: FieldNode): number {
  return keyOf(field).length + '"":,'.length;
}

export function isIntrospection({ name }: FieldNode): boolean {
  return name.value === '__schema' || name.value === '__type';
}

/** Returns the fields of one selection set, including those of its fragments. */
export const fieldsIn = oncePerObject((root: SelectionSetNode, fragments: Fragments) => {
  const fields: FieldNode[] = [];
  // A Set visits what is added to it while it is iterated, and each member once.
  const sets = new Set([root]);
  for (const { selections } of sets) {
    for (const selection of selections) {
      if (selection.kind === Kind.FIELD) fields.push(selection);
      else if (selection.kind === Kind.INLINE_FRAGMENT) sets.add(selection.selectionSet);
      else sets.add(fragments[selection.name.value]?.selectionSet ?? root);
    }
  }
  return fields;
});

function measure(selection: SelectionNode, fragments: Fragments): Shape {
  if (selection.kind === Kind.FRAGMENT_SPREAD) {
    return shapeBelow([fragments[selection.name.value]], fragments);
  }
  if (selection.kind === Kind.INLINE_FRAGMENT) return shapeBelow([selection], fragments);
  const { depth, fields, bytes } = isIntrospection(selection)
    ? EMPTY
    : shapeBelow([selection], fragments);
  return { depth: 1 + depth, fields: 1 + fields, bytes: keyBytes(selection) + bytes };
}

function combineSiblings(a: Shape, b: Shape): Shape {
  return {
    depth: Math.max(a.depth, b.depth),
    fields: a.fields + b.fields,
    bytes: a.bytes + b.bytes,
  };
}
