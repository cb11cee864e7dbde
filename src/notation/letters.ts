import { NotationError } from './error.js';
import { quote } from './text.js';

/** Accents, punctuation, spaces, and marks that show nothing. */
const IGNORED = /[\p{M}\p{Sk}\p{P}\p{Cf}\s]/u;
/** Letters whose stroke is no separate accent to Unicode. */
const STROKED: Partial<Record<string, string>> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h', ı: 'i' };

/** The letters of a text, as lower-case a to z. Throws a NotationError at any other character. */
export function parseLetters(text: string): string {
  const known = new Map<string, string>();
  const letters: string[] = [];
  for (const character of text) {
    const letter = known.get(character) ?? letterOf(character, letters.length + 1);
    known.set(character, letter);
    letters.push(letter);
  }
  return letters.join('');
}

/** Empty for a character that is ignored. */
function letterOf(character: string, position: number): string {
  if (IGNORED.test(character)) return '';
  const base = character.normalize('NFD').charAt(0).toLowerCase();
  const letter = STROKED[base] ?? base;
  if (/^[a-z]$/.test(letter)) return letter;
  throw new NotationError(
    `has ${quote(character)} at character ${position}. Use the letters a to z; accents, spaces and ` +
      'punctuation are ignored.',
  );
}
