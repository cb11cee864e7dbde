import { type Question, createQuestion } from '../api/questions';
import { type Page, resolvePage } from '../ui/paging';
import {
  ElementSpellingsDocument,
  type ElementSpellingsQuery,
  StaircaseCountDocument,
  type StaircaseCountQuery,
} from './generated';
import type { PuzzlesState } from './link';

export const SPELLINGS_PER_PAGE = 3;

export type StaircaseInput = Pick<PuzzlesState, 'stairs' | 'steps' | 'modulus'> & {
  readonly traps?: number[];
};
export type SpellingsInput = Pick<PuzzlesState, 'text'> & Page;

export function staircaseQuestion(
  state: PuzzlesState,
): Question<StaircaseCountQuery, StaircaseInput> {
  const { stairs, steps, broken, modulus } = state;
  // The API calls a broken stair a trap.
  const traps = broken.length === 0 ? undefined : broken;
  return createQuestion(StaircaseCountDocument, { stairs, steps, traps, modulus });
}

export function spellingsQuestion(
  state: PuzzlesState,
): Question<ElementSpellingsQuery, SpellingsInput> {
  const page = resolvePage(state, SPELLINGS_PER_PAGE);
  return createQuestion(ElementSpellingsDocument, { text: state.text, ...page });
}
