export const LONGEST_NAME = 20;
/** One letter can carry any number of accents, so there is a limit in code units too. */
const MOST_CODE_UNITS = 400;

/** Letters as a reader counts them, where the engine can tell; else code points. */
function lettersOf(text: string): string[] {
  if (!Intl.Segmenter) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** As much of a typed name as is kept. */
export function shortName(text: string): string {
  return lettersOf(text.slice(0, MOST_CODE_UNITS).normalize()).slice(0, LONGEST_NAME).join('');
}

export function isName(value: unknown): value is string {
  if (typeof value !== 'string') return false;
  return value.length <= LONGEST_NAME || shortName(value) === value.normalize();
}
