import type { Question } from '../api/questions';
import { parseBoardLink } from '../board/model/link';
import { boardQuestions } from '../board/questions';
import { parseDialerLink } from '../dialer/link';
import { countQuestion, numbersQuestion } from '../dialer/questions';
import { parsePuzzlesLink } from '../puzzles/link';
import { spellingsQuestion, staircaseQuestion } from '../puzzles/questions';
import type { UnreadParams, View } from './link';

interface ParsedView {
  readonly unread: UnreadParams;
  /** Builds the questions only when called, since a board's variables may be megabytes. */
  readonly questions: () => (Question | undefined)[];
}

export function parseViewLink(view: View, search: string): ParsedView {
  switch (view) {
    case 'board': {
      const state = parseBoardLink(search);
      return { unread: state.unread, questions: () => boardQuestions(state) };
    }
    case 'dialer': {
      const state = parseDialerLink(search);
      return {
        unread: state.unread,
        questions: () => [countQuestion(state), numbersQuestion(state)],
      };
    }
    case 'puzzles': {
      const state = parsePuzzlesLink(search);
      const questionOf = state.puzzle === 'staircase' ? staircaseQuestion : spellingsQuestion;
      return { unread: state.unread, questions: () => [questionOf(state)] };
    }
    case 'history':
      return { unread: [], questions: () => [] };
  }
}
