/* Random layouts, and a reader of pictures that shares no code with the model's. */
import fc from 'fast-check';
import { seededRandom } from '../../../src/model/random.js';

const overlap = (a, b) => Math.abs(a.row - b.row) < 1 && Math.abs(a.column - b.column) < 1;

/** An even number of spots that fit every file format, with no margin. Some hang over nothing. */
export function randomSpots(tries, seed) {
  const random = seededRandom(seed);
  const spots = [0, 1, 2, 3].map((at) => ({ row: 0, column: 4 * at, layer: 0 }));
  while (tries-- && spots.length < 300) {
    const spot = { row: random(15) / 2, column: random(31) / 2, layer: random(5) };
    if (!spots.some((other) => other.layer === spot.layer && overlap(other, spot)))
      spots.push(spot);
  }
  return spots.slice(0, spots.length & ~1);
}

export const spotLists = (mostTries = 900) =>
  fc.tuple(fc.nat(mostTries), fc.nat()).map((given) => randomSpots(...given));

/** The same for any order of the same spots. */
export const spotNames = (spots) =>
  spots.map(({ layer, row, column }) => `${layer}:${row}:${column}`).sort();

export function spotsInPicture(picture) {
  const spots = [];
  let [layer, row, half] = [0, 0, 0];
  for (const sign of picture) {
    if ('[('.includes(sign)) spots.push({ layer, row: row + (sign === '(') / 2, column: half / 2 });
    if (sign === '/') [layer, row, half] = [layer + 1, 0, 0];
    else if (sign === ' ') [row, half] = [row + 1, 0];
    else half++;
  }
  return spots;
}

/** Full layers, each `[rows, columns]` and centred on the first. */
export const terraces = (...sizes) =>
  sizes
    .map(([rows, columns]) => [
      ...Array((sizes[0][0] - rows) >> 1).fill('.'),
      ...Array(rows).fill('.'.repeat(sizes[0][1] - columns) + '[]'.repeat(columns)),
    ])
    .map((lines) => lines.join(' '))
    .join('/');

/** As many tiles and layers as the largest layouts that other programs ship. */
export const LARGE = terraces([8, 12], [6, 10], [4, 9], [4, 6], [2, 4], [2, 2]);
