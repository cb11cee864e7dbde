import { useMemo } from 'react';
import type { Operation } from '../api/operation';
import type { Request } from '../api/request';
import { type Asking, useAnswer } from '../api/use-answer';
import type { Page } from '../ui/paging';
import {
  AllShortestPathsDocument,
  type AllShortestPathsQuery,
  CheckPathDocument,
  type CheckPathQuery,
  DistanceMapDocument,
  type DistanceMapQuery,
  PathCountDocument,
  type PathCountQuery,
  ReachableCountDocument,
  type ReachableCountQuery,
  ShortestPathDocument,
  type ShortestPathQuery,
  ShortestRouteDocument,
  type ShortestRouteQuery,
} from './generated';
import { hasDistanceMap } from './model/board';
import { nearestPath, pageAround } from './model/listing';
import { askedTraps, type BoardState, captureOnRoute, trapChanges } from './model/state';
import {
  type CheckVariables,
  checkVariables,
  type EndsVariables,
  type RouteVariables,
  routeVariables,
  type StartVariables,
  type TerrainVariables,
  terrainVariables,
} from './model/variables';
import { PATH_PAGE } from './use-path-window';

interface Question<Data, Variables> extends Asking<Data, Variables> {
  /** Absent while it is not asked. */
  readonly operation?: { readonly document: Operation; readonly variables: object };
}

export type Verdict = NonNullable<CheckPathQuery['checkPath']>;

export interface Answers {
  readonly path: Question<ShortestPathQuery, EndsVariables & { limit: number }>;
  readonly count: Question<PathCountQuery, EndsVariables>;
  readonly list: Question<AllShortestPathsQuery, EndsVariables & Page>;
  readonly map: Question<DistanceMapQuery, StartVariables>;
  readonly reach: Question<ReachableCountQuery, StartVariables & { maxMoves: number }>;
  readonly route: Question<ShortestRouteQuery, RouteVariables & { limit: number }>;
  readonly check: Question<CheckPathQuery, CheckVariables>;
  /** The question above whose answer is the headline. */
  readonly main: Question<unknown, unknown>;
  /** The second question that Reach and Count need for their picture. It may fail alone. */
  readonly drawing?: Request;
  /** How many shortest paths the scene has, once that is known. */
  readonly total?: bigint;
}

/** Asks what the mode needs, and nothing else. */
export function useQuestions(state: BoardState): Answers {
  const { scene, mode, maxMoves, listing } = state;
  const { board, traps, start, end } = scene;
  const size = useStable(board);
  const piece = useStable(state.piece);
  const changes = useStable(trapChanges(state));
  const terrain = useMemo(
    () => terrainVariables(size, askedTraps(traps, changes), piece),
    [size, traps, changes, piece],
  );
  const isShaded = mode === 'reach' && hasDistanceMap(board);

  const path: Answers['path'] = useQuestion(
    ShortestPathDocument,
    terrain,
    mode === 'path' ? { start, end, limit: PATH_PAGE } : undefined,
  );
  const map: Answers['map'] = useQuestion(
    DistanceMapDocument,
    terrain,
    mode === 'distances' || isShaded ? { start } : undefined,
  );
  const reach: Answers['reach'] = useQuestion(
    ReachableCountDocument,
    terrain,
    mode === 'reach' ? { start, maxMoves } : undefined,
  );
  const route: Answers['route'] = useQuestion(
    ShortestRouteDocument,
    terrain,
    mode === 'route' && !captureOnRoute(state)
      ? { ...routeVariables(state), limit: PATH_PAGE }
      : undefined,
  );
  const check: Answers['check'] = useQuestion(
    CheckPathDocument,
    terrain,
    mode === 'practice' ? checkVariables(state) : undefined,
  );

  // The count goes first: it is found on boards whose paths cannot be listed, and it sizes the page.
  const count: Answers['count'] = useQuestion(
    PathCountDocument,
    terrain,
    mode === 'count' && !listing.page ? { start, end } : undefined,
  );
  const counted = count.current?.data.pathCount;
  const countedTotal = useBigInt(counted?.count);
  const page =
    counted && countedTotal
      ? pageAround(nearestPath(listing.index, countedTotal), counted.moves)
      : listing.page;
  const list: Answers['list'] = useQuestion(
    AllShortestPathsDocument,
    terrain,
    mode === 'count' && page ? { start, end, ...page } : undefined,
  );
  const listedTotal = useBigInt(list.current?.data.allShortestPaths?.total);

  const main = {
    path,
    count: listing.page ? list : count,
    distances: map,
    reach,
    route,
    practice: check,
  }[mode];
  const drawing = isShaded ? map : main === count ? list : undefined;
  return {
    path,
    count,
    list,
    map,
    reach,
    route,
    check,
    main,
    drawing,
    total: countedTotal ?? listedTotal,
  };
}

/** The terrain may be megabytes, so the variables are made again only when something has changed. */
function useQuestion<Data, Rest extends object>(
  document: Operation<Data, NoInfer<TerrainVariables & Rest>>,
  terrain: TerrainVariables,
  rest: Rest | undefined,
): Question<Data, TerrainVariables & Rest> {
  const stable = useStable(rest);
  const variables = useMemo(() => stable && { ...terrain, ...stable }, [terrain, stable]);
  return { ...useAnswer(document, variables), operation: variables && { document, variables } };
}

/** A small value that keeps its identity for as long as it stays equal. */
function useStable<T>(value: T): T {
  const json = JSON.stringify({ value });
  return useMemo(() => (JSON.parse(json) as { value: T }).value, [json]);
}

/** A count may have hundreds of thousands of digits. */
function useBigInt(digits: string | undefined): bigint | undefined {
  return useMemo(() => (digits === undefined ? undefined : BigInt(digits)), [digits]);
}
