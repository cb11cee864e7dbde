/** "npm run schema" generates one of these for each operation in an operations.graphql. */
export interface Operation<Data = unknown, Variables = never> {
  readonly operationName: string;
  readonly query: string;
  /** This is never set. It only carries the types. */
  readonly types?: (variables: Variables) => Data;
}
