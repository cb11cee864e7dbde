// A maze's path graph has very many layers of few squares each, and its counts have many digits. So
// dozens of layers are first composed into one small matrix of floats, and the slow BigInt
// arithmetic runs only once for each such batch.
import { type PathGraph, targetOf } from './path-graph.js';

/** With wider layers, multiplying by the matrix costs more than the additions that it saves. */
export const MAX_NARROW_WIDTH = 16;
/** An entry below this is still exact a layer later, since at most 64 moves lead to a square. */
const MAX_ENTRY = 2 ** 47;

/** Estimates the speedup over adding counts layer by layer. It is 1 if the layers are too wide. */
export function estimateMatrixSpeedup({ nodes, moves }: PathGraph): number {
  const width = nodes / (moves + 1);
  return width > MAX_NARROW_WIDTH ? 1 : Math.floor((2 * MAX_NARROW_WIDTH) / width);
}

function widthOf({ layerStart }: PathGraph, layer: number): number {
  return layerStart[layer + 1]! - layerStart[layer]!;
}

/**
 * Advances `ways`, the number of paths to each node of `layer`, until floats would become inexact
 * or the graph ends. Returns the layer that it reached, and the paths to each node there.
 */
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

  const countPathsTo = (_: unknown, node: number): bigint =>
    ways.reduce((sum, count, source) => sum + count * BigInt(matrix[node * sources + source]!), 0n);
  return { layer: reached, ways: Array.from({ length: widthOf(graph, reached) }, countPathsTo) };
}
