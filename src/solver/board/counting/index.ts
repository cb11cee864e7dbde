// This folder counts and lists shortest paths, and counts walks of an exact length.
export { countPathsOnOpenBoard } from './multinomials.js';
export { estimateMatrixSpeedup } from './narrow-layers.js';
export { type PathGraph, pathGraph } from './path-graph.js';
export {
  countShortestPaths,
  estimateDigits,
  listShortestPaths,
  decodePath,
} from './shortest-paths.js';
export { type WalkQuestion, windowForWalks } from './walks.js';
export { radixForCounts, countWalksByLayers } from './walks-by-layers.js';
export { countWalksByRecurrence } from './walks-by-recurrence.js';
export { wholeBoard, windowAround } from './window.js';
