// This folder is exported as knightql/client. It holds the settings that a frontend needs for
// Apollo Client's cache and for GraphQL Code Generator. It imports no package and no server code.
export { possibleTypes } from './possible-types.js';
export { scalars } from './scalars.js';
export { typePolicies } from './type-policies.js';
