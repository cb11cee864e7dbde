import type { Operation } from '../api/operation';
import { type Question, createQuestion } from '../api/questions';
import type { Page } from '../ui/paging';
import * as api from './generated';
import { hasDistanceMap } from './model/board';
import { clampPathIndex, pageAround, SQUARES_PER_SLICE } from './model/path-selection';
import { trapsToSend, type BoardState, captureOnRoute } from './model/state';
import { routeVariables, squareVariable, terrainVariables } from './model/variables';

/** This is the response to any of the board's queries. Only that query's field is present. */
export type BoardData = Partial<
  api.ShortestPathQuery &
    api.PathCountQuery &
    api.AllShortestPathsQuery &
    api.DistanceMapQuery &
    api.ReachableCountQuery &
    api.ShortestRouteQuery &
    api.CheckPathQuery
>;

export type BoardQuestion = Question<BoardData, BoardState>;

/** The first question gives the headline. In Reach mode, a second may colour the squares. */
export function boardQuestions(state: BoardState): BoardQuestion[] {
  const { scene, mode, maxMoves, selection, played } = state;
  const { board } = scene;
  if (captureOnRoute(state)) return [];
  const from = {
    ...terrainVariables(board, trapsToSend(state), state.piece),
    start: squareVariable(board, scene.start),
  };
  const between = { ...from, end: squareVariable(board, scene.end) };
  const boardQuestion = <Variables extends object>(
    document: Operation<BoardData, Variables>,
    variables: NoInfer<Variables>,
  ): BoardQuestion => ({ ...createQuestion(document, variables), input: state });
  const listPaths = (page: Page): BoardQuestion => ({
    ...boardQuestion(api.AllShortestPathsDocument, { ...between, ...page }),
    input: { ...state, selection: { ...selection, page } },
  });

  switch (mode) {
    case 'path':
      return [boardQuestion(api.ShortestPathDocument, { ...between, limit: SQUARES_PER_SLICE })];
    case 'distances':
      return [boardQuestion(api.DistanceMapDocument, from)];
    case 'reach': {
      const count = boardQuestion(api.ReachableCountDocument, { ...from, maxMoves });
      return hasDistanceMap(board)
        ? [count, boardQuestion(api.DistanceMapDocument, from)]
        : [count];
    }
    case 'route': {
      const variables = { ...from, ...routeVariables(state), limit: SQUARES_PER_SLICE };
      return [boardQuestion(api.ShortestRouteDocument, variables)];
    }
    case 'practice': {
      const variables = { ...from, ...routeVariables(state), path: [scene.start, ...played] };
      return [boardQuestion(api.CheckPathDocument, variables)];
    }
    case 'count': {
      if (selection.page) return [listPaths(selection.page)];
      // The paths are counted before a page of them is listed. The count says which page to ask
      // for, and it works even if the paths cannot be listed.
      const next = ({ pathCount: found }: BoardData): BoardQuestion | undefined =>
        found && found.count !== '0'
          ? listPaths(pageAround(clampPathIndex(selection.index, BigInt(found.count)), found.moves))
          : undefined;
      return [{ ...boardQuestion(api.PathCountDocument, between), next }];
    }
  }
}
