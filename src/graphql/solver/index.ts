// Each of these files declares one solver field. The schema lists the fields in this order.
import './reachable-count.js';
import './shortest-path.js';
import './dialer-count.js';
import './distance-map.js';
import './distance-table.js';
import './dialer-numbers.js';
import './path-count.js';
import './all-shortest-paths.js';
import './shortest-route.js';
import './check-path.js';
import './staircase-count.js';
import './element-spellings.js';

export { SOLVER_RESOLVERS } from './resolver.js';
