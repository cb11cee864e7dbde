import type { ReactElement } from 'react';
import { Field } from '../ui/field';
import { Select } from '../ui/select';
import { KNIGHT, leapsText, parsePiece, type Piece, PIECE_NAMES, pieceName } from './model/piece';

const OTHER = 'other_leap';

interface Props {
  readonly piece: Piece;
  readonly onChange: (piece: Piece) => void;
}

export function PieceControls({ piece, onChange }: Props): ReactElement {
  const name = pieceName(piece);
  const named = PIECE_NAMES.filter((other) => other !== 'knight');
  return (
    <div className="fields pairs">
      <Select
        label="Piece"
        emptyLabel="Knight"
        options={name ? named : [...named, OTHER]}
        value={name === 'knight' ? undefined : (name ?? OTHER)}
        onChange={(next) => onChange(next === undefined ? KNIGHT : (parsePiece(next) ?? piece))}
      />
      <Field
        label="Or any leap"
        value={leapsText(piece)}
        parse={parsePiece}
        expected="Rows and columns, such as 1,5. Separate leaps with spaces."
        onCommit={onChange}
      />
    </div>
  );
}
