import { type ReactElement, useState } from 'react';
import { Dialog } from '../ui/dialog';
import { type Scene, sceneOnMap } from './model/scene';
import { readMap } from './model/trap-map';

interface Props {
  readonly onLoad: (scene: Scene) => void;
  readonly onClose: () => void;
}

export function TrapMapDialog({ onLoad, onClose }: Props): ReactElement {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string | null>(null);

  const load = (): void => {
    const map = readMap(text);
    const scene = 'problem' in map ? undefined : sceneOnMap(map);
    if (scene === undefined) {
      setProblem('problem' in map ? map.problem : 'The map has no free square to start on.');
      return;
    }
    onLoad(scene);
    onClose();
  };
  return (
    <Dialog title="Paste a trap map" action="Load map" onSubmit={load} onClose={onClose}>
      <textarea
        aria-label="Trap map"
        rows={10}
        wrap="off"
        spellCheck={false}
        placeholder={'..#..\n..#..\n.....'}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <p className="hint">
        <code>.</code> or <code>0</code> is free; <code>#</code>, <code>x</code> or <code>1</code>{' '}
        is a trap; <code>S</code> and <code>E</code> mark the ends. CSV, JSON and tables work too.
        The first line is rank 1, the bottom of the board, as in the API.
      </p>
      {problem !== null && (
        <p role="alert" className="notice bad">
          {problem}
        </p>
      )}
    </Dialog>
  );
}
