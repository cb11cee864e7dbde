/** The `scalars` setting of GraphQL Code Generator. */
export const scalars = {
  BigInt: { input: 'string | number', output: 'string' },
  DateTime: 'string',
  JSON: 'unknown',
};
