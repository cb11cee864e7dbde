/**
 * An operation is a GraphQL query or mutation, with the types of its data and variables. "npm run
 * schema" generates one for each operation in a folder's operations.graphql.
 */
export interface Operation<Data = unknown, Variables = never> {
  readonly operationName: string;
  readonly query: string;
  /** This is never set. It only carries the types. */
  readonly types?: (variables: Variables) => Data;
}
