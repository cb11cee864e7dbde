// What a frontend needs to know about the API. Nothing here imports a package or the server.
export { possibleTypes } from './possible-types.js';
export { scalars } from './scalars.js';
export { typePolicies } from './type-policies.js';
