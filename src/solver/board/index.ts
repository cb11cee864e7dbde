export { isFiniteBoard, isOnBoard, squareCount, type Board, type FiniteBoard } from './board.js';
export { reachableCount, shortestPath } from './engine.js';
export { distanceMap, type DistanceMap } from './grid/distance-map.js';
export { MAX_GRID_SQUARES } from './grid/grid.js';
export { isLegalPath } from './path/is-legal-path.js';
export { pathSquares, type Path, type Run } from './path/path.js';
export { SearchBudgetError } from './quadtree/budget.js';
export { isSameSquare, type Square } from './square.js';
export { hasTraps, isTrap, trapCount, type FiniteTerrain, type Terrain } from './terrain.js';
