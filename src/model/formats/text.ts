/** Node and every browser have it, but the model is compiled without their types. */
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

/** The smallest grid, two rows of two and a line end, has this many characters. */
const SHORTEST_GRID = 5;

function encodingOf(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  if (mark === 0xfffe) return 'utf-16le';
  if (mark === 0xfeff) return 'utf-16be';
  // With no mark, UTF-16 shows by the zero byte on one side of each ASCII character.
  const zeros = [0, 0];
  for (let at = 0; at < bytes.length; at++) if (!bytes[at]) zeros[at % 2]++;
  const [before, after] = zeros;
  if (Math.max(before, after) < Math.max(SHORTEST_GRID, bytes.length / 8)) return 'utf-8';
  return before > after ? 'utf-16be' : 'utf-16le';
}

/** Null if the bytes are not text. Other 8-bit encodings pass as UTF-8: only ASCII matters. */
export function decodeText(bytes: Uint8Array): string | null {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  // eslint-disable-next-line no-control-regex -- control characters are what tells binary files
  return /[\0-\x08\x0e-\x1f]/.test(text) ? null : text;
}

/** The lines without their outer spaces. Blank ones stay, so that messages can number them. */
export function linesOf(text: string): string[] {
  return text
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, '')
    .split(/\r{0,2}\n|[\r\u2028\u2029]/)
    .map((line) => line.trim());
}
