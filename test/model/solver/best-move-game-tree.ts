import { around } from './brute-force.js';

/**
 * Plays out every order of clicks on every fitting layout of a small board, with no shortcut but
 * a table of the boards already seen. Gives each covered square's chance of winning if it is next.
 */
export function winChances(board, mines) {
  const symbols = [...board.join('')];
  const neighbours = symbols.map((_, square) => around(square, board.length, board[0].length));
  const covered = [...symbols.keys()].filter((square) => '.F'.includes(symbols[square]));
  const hidden = mines - symbols.filter((symbol) => symbol === '*').length;

  const layouts = [];
  for (let bits = 0; bits < 1 << covered.length; bits++) {
    const laid = covered.filter((_, bit) => (bits >> bit) & 1);
    if (laid.length !== hidden) continue;
    const isMine = (square) => symbols[square] === '*' || laid.includes(square);
    const faces = symbols.map((_, at) => (isMine(at) ? '*' : neighbours[at].filter(isMine).length));
    const fits = (symbol, square) => !/\d/.test(symbol) || Number(symbol) === faces[square];
    if (symbols.every(fits)) layouts.push(faces);
  }

  const seen = new Map();
  function winsAfter(square, fitting, left) {
    const rest = left.filter((other) => other !== square);
    let total = 0;
    for (let number = 0; number <= 8; number++) {
      const showing = fitting.filter((faces) => faces[square] === number);
      if (showing.length) total += wins(showing, rest);
    }
    return total;
  }
  function wins(fitting, left) {
    if (left.length === hidden) return 1;
    const key = covered
      .map((square) => (left.includes(square) ? '.' : fitting[0][square]))
      .join('');
    if (!seen.has(key)) seen.set(key, Math.max(...left.map((at) => winsAfter(at, fitting, left))));
    return seen.get(key);
  }
  return new Map(covered.map((at) => [at, winsAfter(at, layouts, covered) / layouts.length]));
}
