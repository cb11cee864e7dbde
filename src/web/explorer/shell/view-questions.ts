import type { Question } from '../api/questions';
import { parseBoardLink } from '../board/model/link';
import { boardQuestions } from '../board/questions';
import { parseDialerLink } from '../dialer/link';
import { countQuestion, numbersQuestion } from '../dialer/questions';
import { parsePuzzlesLink } from '../puzzles/link';
import { spellingsQuestion, staircaseQuestion } from '../puzzles/questions';
import type { Unread, View } from './link';

/** What a view asks at this query string. A link that cannot be read in full asks nothing. */
export function questionsAt(view: View, search: string): Question[] {
  switch (view) {
    case 'board':
      return ifRead(parseBoardLink(search), boardQuestions);
    case 'dialer':
      return ifRead(parseDialerLink(search), (state) => [
        countQuestion(state),
        numbersQuestion(state),
      ]);
    case 'puzzles':
      return ifRead(parsePuzzlesLink(search), (state) => [
        state.puzzle === 'staircase' ? staircaseQuestion(state) : spellingsQuestion(state),
      ]);
    case 'history':
      return [];
  }
}

function ifRead<State extends { readonly unread: Unread }>(
  state: State,
  questionsOf: (state: State) => (Question | undefined)[],
): Question[] {
  return state.unread.length > 0 ? [] : questionsOf(state).filter((asked) => asked !== undefined);
}
