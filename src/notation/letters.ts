import { NotationError } from './error.js';
import { quote } from './text.js';

/** Accents, punctuation, spaces and invisible marks are ignored. */
const IGNORED = /[\p{M}\p{Sk}\p{P}\p{Cf}\s]/u;
/** Unicode does not treat the strokes of these letters as separate accents. */
const STROKED: Partial<Record<string, string>> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h', ı: 'i' };

/** Returns a text's letters as lower-case a to z. Throws a NotationError at any other letter. */
export function parseLetters(text: string): string {
  const cache = new Map<string, string>();
  const letters: string[] = [];
  for (const character of text) {
    const letter = cache.get(character) ?? letterOf(character, letters.length + 1);
    cache.set(character, letter);
    letters.push(letter);
  }
  return letters.join('');
}

function letterOf(character: string, position: number): string {
  if (IGNORED.test(character)) return '';
  const base = character.normalize('NFD').charAt(0).toLowerCase();
  const letter = STROKED[base] ?? base;
  if (/^[a-z]$/.test(letter)) return letter;
  throw new NotationError(
    `has ${quote(character)} at character ${position}. Use the letters a to z; ` +
      'accents, spaces and punctuation are ignored.',
  );
}
