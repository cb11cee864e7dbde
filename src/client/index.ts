// The client folder is exported as knightql/client. It holds a frontend's settings for Apollo
// Client's cache and GraphQL Code Generator, and imports no package and nothing of the server.
export { possibleTypes } from './possible-types.js';
export { scalars } from './scalars.js';
export { typePolicies } from './type-policies.js';
