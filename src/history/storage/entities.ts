import { EntitySchema, type EntitySchemaColumnOptions } from 'typeorm';
import { CURRENT_CODEC } from '../format/codec.js';
import { type ColumnType, counter, digest, type Field, text } from '../format/fields.js';
import { TEXT_COLUMNS } from './row.js';

export interface Table {
  readonly name: string;
  readonly columns: Readonly<Record<string, Pick<Field, 'column' | 'nullable'>>>;
  /** The clause for an insert whose key is there already. Without one, that insert fails. */
  readonly onConflict?: string;
}

export const COMPUTATION: Table = {
  name: 'computation',
  columns: {
    ...CURRENT_CODEC.format.entry,
    ...CURRENT_CODEC.format.request,
    hash: digest,
    ...Object.fromEntries(TEXT_COLUMNS.map((column) => [column, text])),
  },
};

export const PAYLOAD: Table = {
  name: 'payload',
  columns: { hash: digest, content: { column: 'bytes' } },
  // A text is stored once. If that copy has been damaged, a new record must not rest on it.
  onConflict: `ON CONFLICT (hash) DO UPDATE SET content = excluded.content
    WHERE payload.content <> excluded.content`,
};

/** The hash of a full subtree of the Merkle tree. */
export const TREE_NODE: Table = {
  name: 'tree_node',
  columns: { height: counter, position: counter, hash: digest, checksum: digest },
};

/** One row once the history has been pruned. Its roots are stored end to end. */
export const BASE: Table = {
  name: 'base',
  columns: { sequence: counter, hash: digest, roots: digest, checksum: digest },
};

/** Copies of this keep a compact layout. An object that is built key by key becomes a slow hash table. */
export function blankRow({ columns }: Table): Record<string, unknown> {
  return Object.fromEntries(Object.keys(columns).map((name) => [name, null]));
}

/** Schemas rather than decorated classes, because each database names its bytes type its own way. */
export function defineEntities(bytes: 'blob' | 'bytea'): EntitySchema[] {
  const types: Record<ColumnType, EntitySchemaColumnOptions['type']> = {
    integer: 'integer',
    real: 'double precision',
    time: 'bigint',
    text: 'text',
    digest: bytes,
    bytes,
  };
  const columnsOf = (
    { columns }: Table,
    ...key: string[]
  ): Record<string, EntitySchemaColumnOptions> =>
    Object.fromEntries(
      Object.entries(columns).map(([name, { column, nullable }]) => [
        name,
        { type: types[column], nullable, primary: key.includes(name) },
      ]),
    );

  return [
    new EntitySchema({
      name: COMPUTATION.name,
      columns: columnsOf(COMPUTATION, 'sequence'),
      indices: [
        { name: 'computation_id', columns: ['id'], unique: true },
        { name: 'computation_created_at', columns: ['createdAt', 'sequence'] },
        { name: 'computation_request_id', columns: ['requestId', 'sequence'] },
        { name: 'computation_input_hash', columns: ['inputHash', 'sequence'] },
        {
          name: 'computation_caller',
          columns: ['caller', 'sequence'],
          where: '"caller" IS NOT NULL',
        },
        {
          name: 'computation_replay_of',
          columns: ['replayOf', 'sequence'],
          where: '"replayOf" IS NOT NULL',
        },
      ],
    }),
    new EntitySchema({ name: PAYLOAD.name, columns: columnsOf(PAYLOAD, 'hash') }),
    new EntitySchema({ name: TREE_NODE.name, columns: columnsOf(TREE_NODE, 'height', 'position') }),
    new EntitySchema({ name: BASE.name, columns: columnsOf(BASE, 'sequence') }),
  ];
}
