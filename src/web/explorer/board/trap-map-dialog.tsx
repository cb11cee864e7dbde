import { type ReactElement, useMemo, useState } from 'react';
import { quote } from '../../../notation/text.js';
import { apiKey } from '../api/key';
import { createStore, useStore } from '../store';
import { Dialog } from '../ui/dialog';
import { Select } from '../ui/select';
import { AvoidSelect } from './avoid-select';
import { describeTerrain } from './describe-terrain';
import {
  isPosition,
  legendOf,
  MEANINGS,
  type Meanings,
  readPasted,
  withMeaning,
} from './model/paste';
import type { Side } from './model/position';
import type { Edit } from './model/scene';
import type { BoardState } from './model/state';
import { symbolsOf } from './model/trap-map';
import { StaticBoard } from './static-board';

/** If the text has more distinct symbols than this, only the unknown ones get a menu. */
const MAX_SYMBOLS = 24;

/** The text outlives the dialog, so closing it loses nothing. A change of API key clears it. */
const pastedText = createStore('');
apiKey.subscribe(() => pastedText.set(''));

interface Props {
  readonly state: BoardState;
  readonly onLoad: (edit: Edit) => void;
  readonly onClose: () => void;
}

export function TrapMapDialog({ state, onLoad, onClose }: Props): ReactElement {
  const text = useStore(pastedText);
  const [meanings, setMeanings] = useState<Meanings>(new Map());
  const [avoid, setAvoid] = useState<Side>();
  const { pasted, symbols } = useMemo(() => {
    const given = new Map([...meanings].filter(([symbol]) => text.includes(symbol)));
    const found = isPosition(text) ? [] : symbolsOf(text, legendOf(given));
    return { pasted: readPasted(text, given, avoid), symbols: found };
  }, [text, meanings, avoid]);
  const scene = 'edit' in pasted ? pasted.edit(state.scene) : undefined;
  const preview: BoardState | undefined = scene && { ...state, mode: 'path', scene };
  const isValid = scene !== undefined;
  const unknown = 'problem' in pasted ? (pasted.unknown ?? []) : [];

  const load = (): void => {
    if ('problem' in pasted) return;
    onLoad(pasted.edit);
    pastedText.set('');
    onClose();
  };
  return (
    <Dialog
      title="Paste a map or a chess position"
      submitLabel="Load map"
      onSubmit={load}
      onClose={onClose}
    >
      <textarea
        aria-label="Trap map"
        rows={5}
        required
        wrap="off"
        spellCheck={false}
        placeholder={'..#..\n..#..\n.....'}
        value={text}
        onChange={(event) => pastedText.set(event.target.value)}
      />
      {preview && (
        <figure aria-label="Preview">
          <StaticBoard state={preview} />
          <figcaption className="hint">The next question is {describeTerrain(preview)}.</figcaption>
        </figure>
      )}
      {'problem' in pasted && text !== '' && (
        <p role="alert" className="notice bad">
          {pasted.problem}
          {unknown.length > 0 && ' Say what each symbol means.'}
        </p>
      )}
      <div className="fields pairs">
        {(symbols.length > MAX_SYMBOLS ? unknown : symbols).map((symbol) => (
          <Select
            key={symbol}
            label={`${quote(symbol)} means`}
            emptyLabel={unknown.includes(symbol) ? 'Choose…' : 'Its usual meaning'}
            options={MEANINGS}
            value={meanings.get(symbol)}
            onChange={(next) => setMeanings(withMeaning(meanings, symbol, next))}
          />
        ))}
      </div>
      <p className="hint" hidden={isValid}>
        <code>.</code> or <code>0</code> is free; <code>#</code>, <code>x</code> or <code>1</code>{' '}
        is a trap; <code>S</code> and <code>E</code> mark the ends. CSV, JSON, tables, matrices,
        drawn mazes and Moving AI maps work too. The first line is rank 1, the bottom of the board,
        as in the API.
      </p>
      <p className="hint" hidden={isValid && !isPosition(text)}>
        In a FEN, such as <code>4k3/8/8/8/8/5p2/8/4K1N1</code>, each piece is a trap, unless the
        start or the end is on it. You can move those afterwards.
      </p>
      {isPosition(text) && <AvoidSelect value={avoid} onChange={setAvoid} />}
    </Dialog>
  );
}
