import type { ReactElement } from 'react';
import { parseLetters } from '../../../../notation/letters.js';
import { Button } from '../../ui/button';
import { formatInteger, sentenceCase } from '../../ui/format';

const CONTEXT_LETTERS = 12;

interface Props {
  readonly text: string;
  /** No spelling gets past the letter at this position. Only letters are counted, from 1. */
  readonly stuckAt: number;
  /** This is undefined while a newer answer is loading. */
  readonly onSpell: ((text: string) => void) | undefined;
}

export function NoSpelling({ text, stuckAt, onSpell }: Props): ReactElement {
  const stuck = stuckAt - 1;
  const letters = parseLetters(text);
  const letter = letters.charAt(stuck);
  const symbols = new Set([letter, letters.slice(stuck, stuck + 2)].map(sentenceCase));
  return (
    <>
      <p className="stuck">
        {stuck > CONTEXT_LETTERS && '…'}
        {letters.slice(Math.max(stuck - CONTEXT_LETTERS, 0), stuck)}
        <mark>{letter}</mark>
        <span>
          {letters.slice(stuck + 1, stuck + 1 + CONTEXT_LETTERS)}
          {letters.length > stuck + 1 + CONTEXT_LETTERS && '…'}
        </span>
      </p>
      <p>
        No spelling gets past letter {formatInteger(stuckAt)}:{' '}
        {'jq'.includes(letter)
          ? 'J and Q are the only letters that are in no symbol.'
          : `no element has the symbol ${[...symbols].join(' or ')}.`}
      </p>
      {stuck > 0 && (
        <div className="row">
          <Button
            focusParentOnClick
            waiting={!onSpell}
            onClick={() => onSpell?.(letters.slice(0, stuck))}
          >
            Spell the part before it
          </Button>
        </div>
      )}
    </>
  );
}
