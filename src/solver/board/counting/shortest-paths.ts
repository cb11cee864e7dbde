import type { Square } from '../../../notation/square.js';
import { listPage, type ListedItems } from '../../listing.js';
import { modulo } from '../../modular.js';
import type { Move } from '../moves.js';
import { estimateMatrixSpeedup, advanceByMatrix, MAX_NARROW_WIDTH } from './narrow-layers.js';
import { moveIndexOf, SORTED_KNIGHT_MOVES, type PathGraph, targetOf } from './path-graph.js';

/**
 * Counts the shortest paths, layer by layer from both ends to the middle. Counts grow by about a
 * bit a move, so meeting in the middle halves the length of the numbers that are added. A graph of
 * narrow layers is faster still by matrices, which go all the way from the start to the end.
 */
export function countShortestPaths(graph: PathGraph, modulus?: bigint): bigint {
  const usesMatrices = modulus === undefined && estimateMatrixSpeedup(graph) > 1;
  const middle = usesMatrices ? graph.moves : Math.floor(graph.moves / 2);
  let fromStart = [1n];
  for (let layer = 0; layer < middle;) {
    if (usesMatrices && fromStart.length <= 2 * MAX_NARROW_WIDTH)
      ({ layer, ways: fromStart } = advanceByMatrix(graph, layer, fromStart));
    else fromStart = waysInto(graph, ++layer, fromStart, modulus);
  }
  let toEnd = [1n];
  for (let layer = graph.moves - 1; layer >= middle; layer--)
    toEnd = waysOnFrom(graph, layer, toEnd, modulus);
  return modulo(
    fromStart.reduce((sum, ways, index) => sum + ways * toEnd[index]!, 0n),
    modulus,
  );
}

/** Estimates the digits in the number of paths, give or take one, far faster than counting. */
export function estimateDigits({ moves, nodes, layerStart, edgeStart, edges }: PathGraph): number {
  // Each layer is scaled to a sum of 1, so that no float overflows.
  const ways = new Float64Array(nodes);
  ways[0] = 1;
  let [digits, layerSum] = [1, 1];
  for (let layer = 0; layer < moves; layer++) {
    let nextSum = 0;
    for (let node = layerStart[layer]!; node < layerStart[layer + 1]!; node++) {
      const share = ways[node]! / layerSum;
      for (let edge = edgeStart[node]!; edge < edgeStart[node + 1]!; edge++) {
        ways[targetOf(edges[edge]!)]! += share;
        nextSum += share;
      }
    }
    digits += Math.log10((layerSum = nextSum));
  }
  return Math.floor(digits);
}

/** Each move of a path is encoded as one of these characters, which the history stores. */
const MOVE_DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/';

/** Returns a page of paths, each as a string of digits that index the graph's steps. */
export function listShortestPaths(
  graph: PathGraph,
  offset: bigint,
  limit: number,
): ListedItems<string> {
  const toEnd = new Array<bigint>(graph.nodes).fill(1n);
  for (let layer = graph.moves - 1, ways = [1n]; layer >= 0; layer--) {
    ways = waysOnFrom(graph, layer, ways);
    for (const [index, count] of ways.entries()) toEnd[graph.layerStart[layer]! + index] = count;
  }

  // A state is the edge that was taken last. The first state, 0, is a dummy edge into the start.
  const { edges, edgeStart } = graph;
  return listPage<number, string>(
    {
      first: [0],
      next: (edge) => edges.slice(edgeStart[targetOf(edge)], edgeStart[targetOf(edge) + 1]),
      waysFrom: (edge) => toEnd[targetOf(edge)]!,
    },
    offset,
    limit,
    (taken) =>
      taken
        .slice(1)
        .map((edge) => MOVE_DIGITS[moveIndexOf(edge)])
        .join(''),
  );
}

/** Returns the squares of a path from `listShortestPaths`. */
export function decodePath(
  start: Square,
  path: string,
  steps: readonly Move[] = SORTED_KNIGHT_MOVES,
): Square[] {
  const squares = [start];
  for (const digit of path) {
    const [dRow, dCol] = steps[MOVE_DIGITS.indexOf(digit)]!;
    const { row, col } = squares.at(-1)!;
    squares.push({ row: row + dRow, col: col + dCol });
  }
  return squares;
}

/** Counts the ways from the start to each node of a layer, given those to the layer before. */
function waysInto(
  { layerStart, edgeStart, edges }: PathGraph,
  layer: number,
  before: readonly bigint[],
  modulus: bigint | undefined,
): bigint[] {
  const [previous, first] = [layerStart[layer - 1]!, layerStart[layer]!];
  const ways = new Array<bigint>(layerStart[layer + 1]! - first).fill(0n);
  for (let node = previous; node < first; node++) {
    for (let edge = edgeStart[node]!; edge < edgeStart[node + 1]!; edge++) {
      ways[targetOf(edges[edge]!) - first]! += before[node - previous]!;
    }
  }
  return modulus === undefined ? ways : ways.map((sum) => sum % modulus);
}

/** Counts the ways to the end from each node of a layer, given those from the layer after. */
function waysOnFrom(
  { layerStart, edgeStart, edges }: PathGraph,
  layer: number,
  after: readonly bigint[],
  modulus?: bigint,
): bigint[] {
  const next = layerStart[layer + 1]!;
  const ways: bigint[] = [];
  for (let node = layerStart[layer]!; node < next; node++) {
    let sum = 0n;
    for (let edge = edgeStart[node]!; edge < edgeStart[node + 1]!; edge++) {
      sum += after[targetOf(edges[edge]!) - next]!;
    }
    ways.push(modulo(sum, modulus));
  }
  return ways;
}
