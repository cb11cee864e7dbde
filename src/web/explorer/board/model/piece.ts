import { plural } from '../../ui/format';
import { parseInt32 } from '../../ui/parse-whole';

export interface Move {
  readonly rows: number;
  readonly cols: number;
}

/** A piece is its distinct moves, sorted by rows and then cols, as the server stores them. */
export type Piece = readonly Move[];

/** The API takes a piece in this form. A leap goes in all eight directions, `oneWay` in one. */
interface PieceVariable {
  readonly leaps?: Move[];
  readonly oneWay?: Move[];
}

/** The leaps are in the form that `leapsText` writes. */
const NAMED_LEAPS = {
  knight: '1,2',
  camel: '1,3',
  zebra: '2,3',
  giraffe: '1,4',
  king: '0,1 1,1',
  one_step: '0,1',
};
type PieceName = keyof typeof NAMED_LEAPS;
export const PIECE_NAMES = Object.keys(NAMED_LEAPS) as PieceName[];

export const KNIGHT = pieceOf({ leaps: [{ rows: 1, cols: 2 }] });

export function pieceOf({ leaps = [], oneWay = [] }: PieceVariable): Piece {
  const all = [...leaps.flatMap(eightWays), ...oneWay];
  return [...new Map(all.map((move) => [moveText(move), move])).values()].sort(
    (a, b) => a.rows - b.rows || a.cols - b.cols,
  );
}

/** Converts a piece to the API's form, folding each full set of eight directions into one leap. */
export function pieceVariable(piece: Piece): PieceVariable {
  const moves = new Set(piece.map(moveText));
  const isLeap = (move: Move): boolean =>
    eightWays(move).every((direction) => moves.has(moveText(direction)));
  const leaps = piece.filter((move) => move.rows >= 0 && move.rows <= move.cols && isLeap(move));
  const oneWay = piece.filter((move) => !isLeap(move));
  return oneWay.length === 0 ? { leaps } : { leaps, oneWay };
}

/** Returns text such as "1,2" or "0,1 1,1". A move that goes only one way is written ">1,0". */
export function leapsText(piece: Piece): string {
  const { leaps = [], oneWay = [] } = pieceVariable(piece);
  return [...leaps.map(moveText), ...oneWay.map((move) => `>${moveText(move)}`)].join(' ');
}

export function pieceName(piece: Piece): PieceName | undefined {
  const text = leapsText(piece);
  return PIECE_NAMES.find((name) => NAMED_LEAPS[name] === text);
}

export function pieceInWords(piece: Piece): string {
  const name = pieceName(piece);
  if (name) return name === 'one_step' ? 'one-step piece' : name;
  const text = leapsText(piece);
  return /^\d+,\d+$/.test(text) ? `(${text}) leaper` : `piece of ${plural(piece.length, 'move')}`;
}

/** Reads a name, or what `leapsText` writes. */
export function parsePiece(text: string): Piece | undefined {
  const name = PIECE_NAMES.find((known) => known === text.trim().toLowerCase());
  const leaps: Move[] = [];
  const oneWay: Move[] = [];
  // Each move is collected and cut from the text. Only separators may be left over.
  const rest = (name ? NAMED_LEAPS[name] : text).replace(
    /(>?)(-?\d+)\s*(?:[,x×]|by)\s*(-?\d+)/g,
    (written, arrow: string, ...sides: string[]) => {
      const [rows, cols] = sides.slice(0, 2).map(parseInt32);
      if (rows === undefined || cols === undefined) return written;
      (arrow ? oneWay : leaps).push({ rows, cols });
      return '';
    },
  );
  const piece = pieceOf({ leaps, oneWay });
  return piece.some(({ rows, cols }) => rows !== 0 || cols !== 0) && /^[\s,;()]*$/.test(rest)
    ? piece
    : undefined;
}

function eightWays({ rows: a, cols: b }: Move): Move[] {
  // Unlike `-x`, `0 - x` does not turn 0 into -0.
  const signed = (up: number, right: number): Move[] =>
    [up, 0 - up].flatMap((rows) => [right, 0 - right].map((cols) => ({ rows, cols })));
  return [...signed(a, b), ...signed(b, a)];
}

function moveText({ rows, cols }: Move): string {
  return `${rows},${cols}`;
}
