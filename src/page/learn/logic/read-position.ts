import type { Problem } from './problem.js';

/** Expert fits either way up. A larger board would be slow to count and to draw at each edit. */
export const LONGEST_SIDE = 30;
export const LONGEST_TEXT = 10_000;

const SPELLINGS: Record<string, string> = { '?': '.', '#': '.', '*': 'X', M: 'X', '。': '.' };
const SEPARATORS = /[\s,;|\u200b-\u200f]+/;

/** The symbol that a typed character stands for, if any. */
export function symbolFor(character: string): string | undefined {
  const plain = character.normalize('NFKC').toUpperCase();
  if (/^[٠-٨]$/.test(plain)) return `${plain.charCodeAt(0) - 0x660}`;
  return /^[0-8.FX!]$/.test(plain) ? plain : SPELLINGS[plain];
}

/** One strange letter is more likely a slip in a row, which must not be dropped unsaid. */
function isTitle(line: string): boolean {
  const letters = line.toUpperCase().match(/\p{L}/gu) ?? [];
  return new Set(letters.filter((letter) => !symbolFor(letter))).size > 1;
}

function rowsIn(text: string): string[] {
  const lines = text
    .normalize('NFKC')
    .split(/[\r\n]+/)
    .map((line) => line.split(SEPARATORS).filter(Boolean))
    .filter((words) => words.length);
  const first = lines.findIndex((words) => !isTitle(words.join('')));
  const body = lines.slice(Math.max(first, 0));
  // On a single line, spaces part the rows, as in the `position` attribute.
  const isOneLine = body.length === 1 && body[0].every((word) => word.length > 1);
  return isOneLine ? body[0] : body.map((words) => words.join(''));
}

/** A position as people type it, in clean rows. */
export function readPosition(text: string): string[] | Problem {
  if (text.length > LONGEST_TEXT) return { say: 'textTooLong', values: { most: LONGEST_TEXT } };
  const rows = rowsIn(text).map((row) => [...row]);
  if (!rows.length) return { say: 'textEmpty' };
  for (const [index, characters] of rows.entries()) {
    const row = index + 1;
    const stranger = characters.findIndex((character) => !symbolFor(character));
    if (stranger >= 0) {
      return {
        say: 'textSymbol',
        values: { row, column: stranger + 1, value: characters[stranger] },
      };
    }
    const [found, expected] = [characters.length, rows[0].length];
    if (found !== expected) return { say: 'textRagged', values: { row, found, expected } };
  }
  if (Math.max(rows.length, rows[0].length) > LONGEST_SIDE) {
    return { say: 'tooLarge', values: { most: LONGEST_SIDE } };
  }
  return rows.map((characters) => characters.map(symbolFor).join(''));
}
