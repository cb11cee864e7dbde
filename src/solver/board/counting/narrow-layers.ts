// A maze has few squares in each layer, but very many layers and very long counts. Adding those
// counts at every move would be nearly all the work. So some dozens of layers are first composed
// into one small matrix of floats, and the long counts are touched once for all of them.
import { type PathGraph, targetOf } from './path-graph.js';

/** With wider layers, multiplying by the matrix costs more than the additions that it saves. */
export const MAX_NARROW_WIDTH = 16;
/** A square has at most 64 ways in, so one more layer keeps every entry an exact float. */
const MAX_ENTRY = 2 ** 47;

/** Estimates how many times as fast matrices count this graph. Returns 1 if it is too wide. */
export function estimateMatrixSpeedup({ nodes, moves }: PathGraph): number {
  const width = nodes / (moves + 1);
  return width > MAX_NARROW_WIDTH ? 1 : Math.floor((2 * MAX_NARROW_WIDTH) / width);
}

function widthOf({ layerStart }: PathGraph, layer: number): number {
  return layerStart[layer + 1]! - layerStart[layer]!;
}

/** Turns the ways to each node of `layer` into the ways to each node of some later layer. */
export function advanceByMatrix(
  graph: PathGraph,
  layer: number,
  ways: readonly bigint[],
): { layer: number; ways: bigint[] } {
  const { layerStart, edgeStart, edges, moves } = graph;
  const sources = ways.length;
  // matrix[node * sources + source] counts the paths from a source to a node of layer `reached`.
  let matrix = new Array<number>(sources * sources).fill(0);
  for (let source = 0; source < sources; source++) matrix[source * sources + source] = 1;

  let reached = layer;
  let largest = 1;
  do {
    const [first, nextFirst] = [layerStart[reached]!, layerStart[reached + 1]!];
    const next = new Array<number>(widthOf(graph, ++reached) * sources).fill(0);
    for (let node = first; node < nextFirst; node++) {
      for (let edge = edgeStart[node]!; edge < edgeStart[node + 1]!; edge++) {
        const [from, to] = [
          (node - first) * sources,
          (targetOf(edges[edge]!) - nextFirst) * sources,
        ];
        for (let source = 0; source < sources; source++) {
          largest = Math.max(largest, (next[to + source]! += matrix[from + source]!));
        }
      }
    }
    matrix = next;
  } while (reached < moves && largest < MAX_ENTRY);

  const sumInto = (_: unknown, node: number): bigint =>
    ways.reduce((sum, count, source) => sum + count * BigInt(matrix[node * sources + source]!), 0n);
  return { layer: reached, ways: Array.from({ length: widthOf(graph, reached) }, sumInto) };
}
