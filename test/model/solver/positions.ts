import { seededRandom } from '../../../src/model/random.js';
import { around } from './brute-force.js';

export function inRows(symbols, columns) {
  return symbols.join('').match(new RegExp(`.{${columns}}`, 'g'));
}

/** A position with up to 14 covered squares, some hit mines, and flags both right and wrong. */
export function smallPosition(seed) {
  const random = seededRandom(seed);
  const [rows, columns] = [2 + random(4), 2 + random(5)];
  const [density, openness] = [10 + random(35), 20 + random(70)];
  const flagging = random(2);
  const mined = Array.from({ length: rows * columns }, () => random(100) < density);
  const symbols = mined.map((mine, square) => {
    if (random(100) >= (mine ? 5 : openness)) return flagging && !random(3) ? 'F' : '.';
    return mine ? '*' : around(square, rows, columns).filter((near) => mined[near]).length;
  });
  const covered = symbols.filter((symbol) => symbol === '.' || symbol === 'F');
  const unfinished = symbols.some((symbol, at) => covered.includes(symbol) && !mined[at]);
  if (covered.length > 14 || !unfinished) return smallPosition(random(2 ** 30));
  return { board: inRows(symbols, columns), mines: mined.filter(Boolean).length, mined };
}

/** Numbers scattered so evenly that the frontier is one wide web, which no counting gets through. */
export function webPosition(side) {
  const symbols = Array.from({ length: side * side }, (_, square) =>
    Math.floor(square / side) % 2 && (square % side) % 2 ? '3' : '.',
  );
  return { board: inRows(symbols, side), mines: Math.round(0.28 * side * side) };
}

export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    return { key: error.key, code: error.code };
  }
}
