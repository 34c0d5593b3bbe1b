import fc from 'fast-check';
import { mixed } from '../../../src/model/mahjongg/deal.js';
import { laidOut } from '../../../src/model/mahjongg/tiles.js';
import { seededRandom } from '../../../src/model/random.js';

export const boardOf = (...rows) => rows.map((row) => row.padEnd(13, '.')).join('');
export const rowsOf = (board) => board.split('.').filter(Boolean);

/** Tries every move in every position. A row is a string, or a list of tile names. */
export function winsByBruteForce(rows, lost = new Set()) {
  rows = rows.filter((row) => row.length);
  if (!rows.length) return true;
  const key = rows.join('/');
  if (lost.has(key)) return false;
  lost.add(key);
  const ends = rows.flatMap((tiles, row) =>
    [...new Set([0, tiles.length - 1])].map((index) => ({ row, index, tile: tiles[index] })),
  );
  const after = (...taken) =>
    rows.map((tiles, row) =>
      [...tiles].filter((_, index) => !taken.some((end) => end.row === row && end.index === index)),
    );
  return ends.some((a, at) =>
    ends.slice(at + 1).some((b) => a.tile === b.tile && winsByBruteForce(after(a, b), lost)),
  );
}

/** Boards small enough for brute force, mostly of fours, in rows of any length. */
export const smallBoards = fc
  .tuple(fc.integer({ min: 0, max: 10 }), fc.integer({ min: 1, max: 3 }), fc.nat())
  .map(([fours, twos, seed]) => {
    const letters = [...'ustrqponma'.slice(0, fours).repeat(4), ...'bcd'.slice(0, twos).repeat(2)];
    const random = seededRandom(seed);
    const rows = [];
    for (let left = letters.length; left; left -= rows.at(-1).length) {
      rows.push('a'.repeat(Math.min(left, rows.length ? 7 + random(6) : 1 + random(12))));
    }
    return mixed(laidOut(boardOf(...rows), letters), random);
  });
