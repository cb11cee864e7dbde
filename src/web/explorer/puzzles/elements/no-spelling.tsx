import type { ReactElement } from 'react';
import { parseLetters } from '../../../../notation/letters.js';
import { Button } from '../../ui/button';
import { grouped, sentenceCase } from '../../ui/format';

/** This many letters are shown on each side of the one that cannot be spelled. */
const CONTEXT = 12;

interface Props {
  readonly text: string;
  /** This counts the letters of the text from 1. */
  readonly stuckAt: number;
  /** This is undefined while the answer on show belongs to an earlier question. */
  readonly onSpell: ((text: string) => void) | undefined;
}

/** Shows where every spelling gets stuck, and offers the part before it. */
export function NoSpelling({ text, stuckAt, onSpell }: Props): ReactElement {
  const stuck = stuckAt - 1;
  const letters = parseLetters(text);
  const letter = letters.charAt(stuck);
  const symbols = new Set([letter, letters.slice(stuck, stuck + 2)].map(sentenceCase));
  return (
    <>
      <p className="stuck">
        {stuck > CONTEXT && '…'}
        {letters.slice(Math.max(stuck - CONTEXT, 0), stuck)}
        <mark>{letter}</mark>
        <span>
          {letters.slice(stuck + 1, stuck + 1 + CONTEXT)}
          {letters.length > stuck + 1 + CONTEXT && '…'}
        </span>
      </p>
      <p>
        No spelling gets past letter {grouped(stuckAt)}:{' '}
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
