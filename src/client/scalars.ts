/** This is the `scalars` setting for GraphQL Code Generator. */
export const scalars = {
  BigInt: { input: 'string | number', output: 'string' },
  DateTime: 'string',
  JSON: 'unknown',
};
