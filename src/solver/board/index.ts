// The solver is pure mathematics over values that the service has already checked. This folder
// answers questions about boards, and engine.ts chooses the method: a formula (open/), a search of
// the whole board (grid/ for the knight, cells/ for other pieces), or a quadtree for huge boards.
export { isSameSquare, type Square } from '../../notation/square.js';
export { isFiniteBoard, isOnBoard, squareCount, type Board, type FiniteBoard } from './board.js';
export { checkPath, type PathVerdict } from './check-path.js';
export {
  distanceTable,
  type OnSearch,
  searchesForTable,
  type TableQuestion,
} from './distance-table.js';
export {
  distanceMap,
  methodFor,
  maxFullSearchSquares,
  reachableCount,
  shortestPath,
} from './engine.js';
export { MAX_GRID_SQUARES } from './grid/grid.js';
export {
  directionsOf,
  sortedMoves,
  isLeaper,
  KNIGHT_MOVES,
  type Move,
  movesOf,
  type Piece,
  reachOf,
} from './moves.js';
export { openDistance } from './open/distance.js';
export { isLegalPath } from './path/legality.js';
export { pathSquares, type Path, type Run } from './path/path.js';
export { MAX_QUADTREE_REACH } from './quadtree/bitboard.js';
export { SearchBudgetError } from './quadtree/budget.js';
export {
  goalsOf,
  type Route,
  type RouteQuestion,
  searchesForRoute,
  shortestRoute,
} from './route.js';
export { isTrap, trapCount, type FiniteTerrain, type Terrain } from './terrain.js';
