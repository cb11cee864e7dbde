import type { ReactElement } from 'react';
import { shorten } from '../../../../notation/text.js';
import { type QuestionResult, useQuestion } from '../../api/use-question';
import { Answer, type ShownAnswer } from '../../ui/answer';
import { Field } from '../../ui/field';
import { formatLongNumber } from '../../ui/format';
import { OperationPanel } from '../../ui/operation-panel';
import { describePage, Pager } from '../../ui/pager';
import { FIRST_PAGE } from '../../ui/paging';
import { Examples } from '../examples';
import type { ElementSpellingsQuery } from '../generated';
import type { PuzzleProps } from '../link';
import { SPELLINGS_PER_PAGE, type SpellingsInput, spellingsQuestion } from '../questions';
import { NoSpelling } from './no-spelling';
import { PeriodicTable } from './periodic-table';
import { SpellingList } from './spelling-list';

const WORDS = ['Genius', 'Bacon', 'Inconspicuous', 'Nonrepresentationalisms', 'Knight'];
const EXAMPLES = Object.fromEntries(WORDS.map((word) => [word, word]));

/** Shows the ways to spell a word in chemical symbols, such as Ba Co N. */
export function ElementsPuzzle({ state, update }: PuzzleProps): ReactElement {
  const question = spellingsQuestion(state);
  const request = useQuestion(question);
  const { shown, current } = request;
  const page = shown?.data.elementSpellings;
  const spell = (text: string): void => update({ text, ...FIRST_PAGE });

  return (
    <div className="question-and-answer elements-puzzle">
      <section className="card stack" aria-label="Question">
        <div>
          <h2>Spell it in elements</h2>
          <p>Write a word, or your name, in chemical symbols. Spaces and accents are ignored.</p>
        </div>
        <Field
          label="Word"
          value={state.text}
          parse={(text) => (text.trim() === '' ? undefined : text)}
          expected="A word or a phrase, such as Bacon."
          onCommit={spell}
        />
        <Examples examples={EXAMPLES} onPick={spell} />
        <OperationPanel {...question} />
      </section>
      <section className="card stack" aria-label="Spellings" aria-busy={request.loading}>
        <div className="spread">
          <Answer request={request} answer={shown && describeAnswer(shown)} />
          {page?.total !== '0' && (
            <Pager
              page={question.input}
              usualLimit={SPELLINGS_PER_PAGE}
              total={current?.data.elementSpellings?.total}
              onPage={update}
            />
          )}
        </div>
        {shown && page && (
          <div className="stack dims">
            {page.stuckAt !== null ? (
              <NoSpelling
                text={shown.input.text}
                stuckAt={page.stuckAt}
                onSpell={current && spell}
              />
            ) : (
              <>
                <SpellingList spellings={page.spellings} />
                <p className="hint">
                  {describePage(shown.input, page.spellings.length, page.total)}
                </p>
              </>
            )}
          </div>
        )}
      </section>
      <PeriodicTable used={page?.spellings.flat() ?? []} />
    </div>
  );
}

function describeAnswer({
  input: { text },
  data: { elementSpellings: record },
}: QuestionResult<ElementSpellingsQuery, SpellingsInput>): ShownAnswer | undefined {
  if (record === null) return undefined;
  const { total } = record;
  return {
    headline:
      total === '0'
        ? 'No spelling'
        : `${formatLongNumber(total)} spelling${total === '1' ? '' : 's'}`,
    caption: `of “${shorten(text, 60)}” in chemical symbols`,
    record,
  };
}
