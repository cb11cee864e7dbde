import createGraph, { type Graph } from 'ngraph.graph';
import { nba } from 'ngraph.path';
import type { Square } from '../../dist/src/solver/board/index.js';
import { MOVES } from './textbook-bfs.js';

export function buildGraph(trapMap: readonly string[]): Graph<Square> {
  const graph = createGraph<Square>();
  const cols = trapMap[0]!.length;
  const backwards = MOVES.filter(([dRow]) => dRow < 0);
  trapMap.forEach((line, row) => {
    for (let col = 0; col < cols; col++) {
      if (line[col] === '#') continue;
      graph.addNode(row * cols + col, { row, col });
      for (const [dRow, dCol] of backwards) {
        if (trapMap[row + dRow]?.[col + dCol] !== '.') continue;
        graph.addLink(row * cols + col, (row + dRow) * cols + col + dCol);
      }
    }
  });
  return graph;
}

/** Counts moves with NBA*, ngraph's fastest search, guided by a lower bound for the knight. */
export function ngraphMoves(
  graph: Graph<Square>,
  cols: number,
  start: Square,
  end: Square,
): number {
  const finder = nba(graph, {
    heuristic({ data: from }, { data: to }) {
      const down = Math.abs(from.row - to.row);
      const across = Math.abs(from.col - to.col);
      return Math.ceil(Math.max(down / 2, across / 2, (down + across) / 3));
    },
  });
  return finder.find(start.row * cols + start.col, end.row * cols + end.col).length - 1;
}
