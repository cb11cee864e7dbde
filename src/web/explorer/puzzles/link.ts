import { linkTo, oneOf, readLink, type UnreadParams } from '../shell/link';
import type { Update } from '../shell/use-view-state';
import { type PageParams, readPageParams } from '../ui/paging';
import { parseInt32, parseInt32List, parseInteger, parseWhole } from '../ui/parse-whole';

export const PUZZLES = ['staircase', 'elements'] as const;

/** Values out of range are left for the server to reject. */
export interface PuzzlesState extends PageParams {
  readonly puzzle: (typeof PUZZLES)[number];
  readonly stairs: number;
  /** One step may go up by any of these numbers of stairs. */
  readonly steps: number[];
  readonly broken: number[];
  readonly modulus?: string;
  /** The drawing starts at this stair. */
  readonly from?: number;
  /** This picks which way up the stairs is drawn. "Another climb" adds one to it. */
  readonly climb?: number;
  readonly text: string;
}

export interface PuzzleProps {
  readonly state: PuzzlesState;
  readonly update: Update<PuzzlesState>;
}

export function puzzlesLink(state: Partial<PuzzlesState>): string {
  const { puzzle, stairs, modulus, from, climb, text, offset, limit } = state;
  const [steps, broken] = [state.steps?.join(), state.broken?.join()];
  return linkTo('puzzles', {
    puzzle,
    stairs,
    steps,
    broken,
    modulus,
    from,
    climb,
    text,
    offset,
    limit,
  });
}

export function parsePuzzlesLink(search: string): PuzzlesState & { readonly unread: UnreadParams } {
  return readLink(search, (read) => ({
    puzzle: read('puzzle', oneOf(PUZZLES)) ?? 'staircase',
    stairs: read('stairs', parseInt32) ?? 10,
    steps: read('steps', parseInt32List) ?? [1, 2],
    broken: read('broken', parseInt32List) ?? [],
    modulus: read('modulus', parseInteger),
    from: read('from', parseWhole),
    climb: read('climb', parseWhole),
    text: read('text', String) ?? 'Bishops',
    ...readPageParams(read),
  }));
}
