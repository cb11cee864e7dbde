// This file finds a chess position in pasted text, such as a link, a game's header or a command.
// A position's placement is its first field, which lists the pieces: `8/8/8/3q4/8/8/8/N7`.
import { NotationError } from './error.js';
import type { Square } from './square.js';
import { plural, quote } from './text.js';

export const BOARD_SIZE = 8;
const ADVICE = `Give ${BOARD_SIZE} ranks, with / between them, as in "8/8/8/3q4/8/8/8/N7".`;

export interface ChessPiece {
  /** The letter is a capital for White. */
  readonly letter: string;
  readonly square: Square;
}

/** This matches the host and folders of a link, as in `//chess.example/editor/`, but not ranks. */
const LINK_PATH =
  /(?:\/\/[\w.:-]{1,300}|\w\.[a-z]{2,20})\/(?:(?!(?:[pnbrqk~]|[1-8](?!\d)){1,16}\/)[a-z\d-]{1,40}\/){0,20}/gi;
/** A word is what stands between the punctuation of links, tags, commands and tables. */
const WORD = /[^\s"'`_+=&?#:;,|()[\]{}<>“”]+/g;
/** A comment such as `c0 "a/b"` and the draw `1/2-1/2` have slashes that do not separate ranks. */
const COMMENT_OR_DRAW = /\b(?:c\d|id) "[^"\n]*"|1\/2-1\/2/g;
/** The variant crazyhouse may list its captured pieces, the pocket, as a ninth rank. */
const POCKET = /^[pnbrq]*$/i;

const MOVE = String.raw`(?:[A-Z♔-♟]?[a-h]?[1-8]?[x@-]?[a-h][1-8]|[O0]-[O0])`;
const MOVE_NUMBER = String.raw`\d{1,4} ?[.…][.… ]{0,9}`;
/** This matches the fields after the placement, such as ` w KQ e6 0 12`, or the first few. */
const FIELDS = /^(\[\w*\])?( [wb]\b( [-a-hkq]{1,4}(?!\w))?( -| [a-h][36]\b)?)?( \d+(?!\S)){0,4}/i;
/** Moves may come straight after the fields, after the word "moves", or numbered as in a game. */
const MOVES = new RegExp(
  String.raw`(?:^\s*|(?<![a-z])[Mm]oves[ =:"[\n]{1,9})(?:${MOVE_NUMBER})?${MOVE}|[\]}\n] ?${MOVE_NUMBER}${MOVE}`,
);
/** This matches a link's moves, as in `&play=e7e5`, but not a highlight, as in `&lastMove=e7e5`. */
const LINK_MOVES = new RegExp(
  String.raw`[?&](?!\w{0,20}(?:[Ll]ast|rrow|heck|quare|ighlight))\w{1,40}=(?:${MOVE_NUMBER})?${MOVE}[qrbn]?(?![a-z\d])`,
);
/** A game in Portable Game Notation has only these besides its moves: tags, comments, a result. */
const PGN_EXCEPT_MOVES = /\[[^[\n]*\]|\{[^{}]*\}|;.*|1-0|0-1/g;

/** Reads a position in Forsyth-Edwards Notation, whose ranks run from 8 down to 1. */
export function parseFen(text: string): ChessPiece[] {
  const placement = findPlacement(text);
  const ranks = placement.split('/', BOARD_SIZE + 2);
  if (ranks.length === BOARD_SIZE + 1 && POCKET.test(ranks[BOARD_SIZE] ?? '')) ranks.pop();
  if (ranks.length !== BOARD_SIZE) {
    const count =
      ranks.length > BOARD_SIZE ? `more than ${BOARD_SIZE} ranks` : plural(ranks.length, 'rank');
    throw new NotationError(`${quote(placement)} has ${count}. ${ADVICE}`);
  }
  return ranks.flatMap((rank, index) => parseRank(rank, BOARD_SIZE - 1 - index));
}

/** Returns the placement. If no word has eight ranks, returns the one with the most. */
function findPlacement(written: string): string {
  // A link's ASCII escapes are decoded by hand, since decodeURIComponent throws at a stray %.
  const text = written
    .replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replaceAll('\\/', '/')
    .replace(COMMENT_OR_DRAW, ' ')
    .replace(LINK_PATH, ' ');
  const lineOf = (index: number): number => text.slice(0, index).split(/\r\n?|\n/).length;
  let best = { word: '', ranks: 0, end: 0 };
  for (const { 0: found, index } of text.matchAll(WORD)) {
    // The placement may be followed by a full stop, or by an extension such as `.png`.
    const word = found.replace(/\.[a-z]{0,4}$/, '');
    const ranks = word.split('/', BOARD_SIZE).length;
    if (ranks > best.ranks) best = { word, ranks, end: index + word.length };
    else if (ranks === BOARD_SIZE && word !== best.word) {
      throw new NotationError(
        `has a second position, which begins at line ${lineOf(index)}. Give only one.`,
      );
    }
  }
  if (best.ranks < 2) throw new NotationError(`has no position. ${ADVICE}`);
  if (best.ranks === BOARD_SIZE && hasMoves(text, best.end)) {
    throw new NotationError(
      'has moves after its position, and they are not played. Give only the position that you ' +
        'mean: this one, or the one that they lead to.',
    );
  }
  return best.word;
}

function hasMoves(text: string, placementEnd: number): boolean {
  const rest = text.slice(placementEnd).replace(/\r\n?/g, '\n');
  if (/\[FEN\s/i.test(text.slice(0, placementEnd))) {
    return /[\p{L}\d]/u.test(rest.replace(/^[^"\n]*/, '').replace(PGN_EXCEPT_MOVES, ''));
  }
  const afterFields = rest.replace(/[ \t_+,]+/g, ' ').replace(FIELDS, '');
  return LINK_MOVES.test(text) || MOVES.test(afterFields);
}

function parseRank(rank: string, row: number): ChessPiece[] {
  const pieces: ChessPiece[] = [];
  let col = 0;
  // A ~ marks the piece before it as promoted.
  for (const character of rank.replace(/(?<=[a-z])~/gi, '')) {
    if ('12345678'.includes(character)) col += Number(character);
    else if ('pnbrqkPNBRQK'.includes(character))
      pieces.push({ letter: character, square: { row, col: col++ } });
    else {
      throw new NotationError(
        `has ${quote(character)} in rank ${row + 1}. Use the letters PNBRQK, in either case, for ` +
          'pieces, and a digit for empty squares.',
      );
    }
    if (col > BOARD_SIZE) break;
  }
  if (col === BOARD_SIZE) return pieces;
  const count = col > BOARD_SIZE ? `more than ${BOARD_SIZE} squares` : plural(col, 'square');
  throw new NotationError(
    `has ${count} in rank ${row + 1}, ${quote(rank)}. Each rank has ${BOARD_SIZE}.`,
  );
}
