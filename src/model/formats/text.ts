/** Node and every browser have it, but the model is compiled without their types. */
declare const TextDecoder: new (encoding: string) => {
  decode(bytes: Uint8Array, options?: { stream: boolean }): string;
};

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

/** Bytes of no stated encoding: UTF-8 if they can be, else GBK if they look it, else Western. */
export function decodeUnmarked(bytes: Uint8Array): string {
  const text = decodeUtf8(bytes);
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  if (hasMark || !text.includes('\ufffd')) return text;
  let isGbk = true;
  for (let at = 0; isGbk && at < bytes.length; at++) {
    if (bytes[at] > 0x7f) isGbk = bytes[at] > 0xa0 && bytes[++at] > 0xa0;
  }
  // As a stream, because Node's short cut takes Windows-1252 for Latin-1.
  return new TextDecoder(isGbk ? 'gbk' : 'windows-1252').decode(bytes, { stream: true });
}

export const decodeUtf8 = (bytes: Uint8Array): string => new TextDecoder('utf-8').decode(bytes);

/** Null if the bytes are not text. */
export function decodeText(bytes: Uint8Array): string | null {
  const encoding = encodingOf(bytes);
  const text =
    encoding === 'utf-8' ? decodeUnmarked(bytes) : new TextDecoder(encoding).decode(bytes);
  // eslint-disable-next-line no-control-regex -- control characters are what tells binary files
  return /[\0-\x08\x0e-\x1f]/.test(text) ? null : text;
}

/** The lines without invisible marks. Blank ones stay, so that messages can number them. */
export function untrimmedLinesOf(text: string): string[] {
  return text.replace(/[\u200b-\u200f\u2060\ufeff]/g, '').split(/\r{0,2}\n|[\r\u2028\u2029]/);
}

export function linesOf(text: string): string[] {
  return untrimmedLinesOf(text).map((line) => line.trim());
}

/** Unicode lists the digits of each script in a run from 0 to 9, and some runs adjoin. */
export function withLatinDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0)!;
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
    return `${before % 10}`;
  });
}
