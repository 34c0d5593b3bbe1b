/*
 * Minesweeper Clone shuffles the bits of each record. A key gives a row of decimal digits, one for
 * each bit, and the bits were stored in the order of their digits.
 */

const DIGITS = 8;

/** For each plain bit, its place in a record of so many bytes. */
export function bitPlaces(key: number, recordBytes: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, recordBytes)
    .map((value) =>
      `${Math.round(Math.abs(value) * 10 ** DIGITS)}`.padStart(DIGITS, '0').slice(0, DIGITS),
    )
    .join('');
  return [...Array(digits.length).keys()].sort((one, other) => +digits[one] - +digits[other]);
}

/** The fields of a record, of these widths, lowest first. A record is too wide for 32-bit shifts. */
export function fieldsOf(record: Uint8Array, places: number[], widths: number[]): number[] {
  let next = 0;
  return widths.map((width) => {
    let value = 0;
    for (let bit = 0; bit < width; bit++, next++)
      value |= ((record[places[next] >> 3] >> (places[next] & 7)) & 1) << bit;
    return value;
  });
}
