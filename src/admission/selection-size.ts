import {
  type FieldNode,
  type FragmentDefinitionNode,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';
import { oncePerObject } from '../memo.js';

export type Fragments = Readonly<Record<string, FragmentDefinitionNode | undefined>>;

/** This measures a GraphQL selection with its fragments expanded, as if each list had one item. */
export interface SelectionSize {
  readonly depth: number;
  readonly fields: number;
  /** This is the length in JSON of the fields' response keys, which are their aliases or names. */
  readonly bytes: number;
}

const EMPTY: SelectionSize = { depth: 0, fields: 0, bytes: 0 };

/** Each set is measured only once, or repeated spreads of fragments could take exponential time. */
const measureSet = oncePerObject(
  ({ selections }: SelectionSetNode, fragments: Fragments): SelectionSize =>
    selections.map((selection) => measureOne(selection, fragments)).reduce(combineSiblings, EMPTY),
);

/** Measures what is selected below these nodes. The document must have been validated. */
export function measureSelections(
  nodes: readonly ({ readonly selectionSet?: SelectionSetNode } | undefined)[],
  fragments: Fragments,
): SelectionSize {
  return nodes
    .map((node) => (node?.selectionSet ? measureSet(node.selectionSet, fragments) : EMPTY))
    .reduce(combineSiblings, EMPTY);
}

export function responseKeyOf({ alias, name }: FieldNode): string {
  return (alias ?? name).value;
}

export function responseKeyBytes(field: FieldNode): number {
  return responseKeyOf(field).length + '"":,'.length;
}

export function isIntrospection({ name }: FieldNode): boolean {
  return name.value === '__schema' || name.value === '__type';
}

/** Returns the fields of one selection set, including those of its fragments. */
export const fieldsIn = oncePerObject((root: SelectionSetNode, fragments: Fragments) => {
  const fields: FieldNode[] = [];
  // The loop also visits the sets that it adds, and each only once, however often it is spread.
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

function measureOne(selection: SelectionNode, fragments: Fragments): SelectionSize {
  if (selection.kind === Kind.FRAGMENT_SPREAD) {
    return measureSelections([fragments[selection.name.value]], fragments);
  }
  if (selection.kind === Kind.INLINE_FRAGMENT) return measureSelections([selection], fragments);
  // What an introspection field selects is measured separately, in introspection.ts.
  const { depth, fields, bytes } = isIntrospection(selection)
    ? EMPTY
    : measureSelections([selection], fragments);
  return { depth: 1 + depth, fields: 1 + fields, bytes: responseKeyBytes(selection) + bytes };
}

function combineSiblings(a: SelectionSize, b: SelectionSize): SelectionSize {
  return {
    depth: Math.max(a.depth, b.depth),
    fields: a.fields + b.fields,
    bytes: a.bytes + b.bytes,
  };
}
