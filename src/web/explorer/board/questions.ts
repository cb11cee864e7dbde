// What the board asks in a given state.
import type { Operation } from '../api/operation';
import { type Question, question } from '../api/questions';
import type { Page } from '../ui/paging';
import * as api from './generated';
import { hasDistanceMap } from './model/board';
import { nearestPath, pageAround, PATH_PAGE } from './model/listing';
import { askedTraps, type BoardState, captureOnRoute } from './model/state';
import { routeVariables, squareVariable, terrainVariables } from './model/variables';

/** An answer has the one field that its question asked for. */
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

/** The first question gives the headline. Reach has a second, which shades its squares. */
export function boardQuestions(state: BoardState): BoardQuestion[] {
  const { scene, mode, maxMoves, listing, played } = state;
  const { board } = scene;
  if (captureOnRoute(state)) return [];
  const from = {
    ...terrainVariables(board, askedTraps(state), state.piece),
    start: squareVariable(board, scene.start),
  };
  const between = { ...from, end: squareVariable(board, scene.end) };
  const asking = <Variables extends object>(
    document: Operation<BoardData, Variables>,
    variables: NoInfer<Variables>,
  ): BoardQuestion => ({ ...question(document, variables), input: state });
  const list = (page: Page): BoardQuestion => ({
    ...asking(api.AllShortestPathsDocument, { ...between, ...page }),
    input: { ...state, listing: { ...listing, page } },
  });

  switch (mode) {
    case 'path':
      return [asking(api.ShortestPathDocument, { ...between, limit: PATH_PAGE })];
    case 'distances':
      return [asking(api.DistanceMapDocument, from)];
    case 'reach': {
      const count = asking(api.ReachableCountDocument, { ...from, maxMoves });
      return hasDistanceMap(board) ? [count, asking(api.DistanceMapDocument, from)] : [count];
    }
    case 'route': {
      const variables = { ...from, ...routeVariables(state), limit: PATH_PAGE };
      return [asking(api.ShortestRouteDocument, variables)];
    }
    case 'practice': {
      const variables = { ...from, ...routeVariables(state), path: [scene.start, ...played] };
      return [asking(api.CheckPathDocument, variables)];
    }
    case 'count': {
      if (listing.page) return [list(listing.page)];
      // The count goes first: it is found on boards whose paths cannot be listed, and it sizes the page.
      const next = ({ pathCount: found }: BoardData): BoardQuestion | undefined =>
        found && found.count !== '0'
          ? list(pageAround(nearestPath(listing.index, BigInt(found.count)), found.moves))
          : undefined;
      return [{ ...asking(api.PathCountDocument, between), next }];
    }
  }
}
