/** The squares around one, worked out from rows and columns alone. */
export function around(square, rows, columns) {
  const [row, column] = [Math.floor(square / columns), square % columns];
  const found = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, rows - 1); r++) {
    for (let c = Math.max(column - 1, 0); c <= Math.min(column + 1, columns - 1); c++) {
      if (r !== row || c !== column) found.push(r * columns + c);
    }
  }
  return found;
}

/**
 * Flat chances from trying every layout of a small board; null if none fits. With `mines` null any
 * total fits, and with `heeded` only the numbers on those squares count.
 */
export function bruteForce(board, mines, heeded = null) {
  const symbols = [...board.join('')];
  const squares = symbols.map((_, square) => square);
  const covered = squares.filter((square) => '.F'.includes(symbols[square]));
  const bitsOf = (list) => covered.reduce((bits, at, bit) => bits | (list.includes(at) << bit), 0);
  const hitIn = (list) => list.filter((square) => symbols[square] === '*').length;
  const demands = (heeded ?? squares.filter((square) => /\d/.test(symbols[square]))).map((at) => {
    const neighbours = around(at, board.length, board[0].length);
    return { bits: bitsOf(neighbours), count: symbols[at] - hitIn(neighbours) };
  });
  if (mines !== null) demands.unshift({ bits: bitsOf(covered), count: mines - hitIn(squares) });

  const mined = symbols.map(() => 0);
  let fitting = 0;
  for (let layout = 0; layout < 1 << covered.length; layout++) {
    if (demands.some(({ bits, count }) => ones(layout & bits) !== count)) continue;
    fitting++;
    covered.forEach((square, bit) => (mined[square] += (layout >> bit) & 1));
  }
  return fitting ? mined.map((count, at) => (symbols[at] === '*' ? 1 : count / fitting)) : null;
}

function ones(bits) {
  let count = 0;
  for (; bits; bits >>= 1) count += bits & 1;
  return count;
}

/** How many of a board's numbers and hits a layout contradicts. */
export function misfits(board, layout) {
  const mines = layout.join('');
  const minesAround = (square) =>
    around(square, board.length, board[0].length).filter((near) => mines[near] === 'X').length;
  return [...board.join('')].filter((symbol, square) => {
    if ('.F'.includes(symbol)) return false;
    return symbol !== (mines[square] === 'X' ? '*' : String(minesAround(square)));
  }).length;
}

/** Every layout that fits a small board, each as one string of `.` and `X`. */
export function fittingLayouts(board, mines) {
  const symbols = [...board.join('')];
  const covered = [...symbols.keys()].filter((square) => '.F'.includes(symbols[square]));
  const layout = symbols.map((symbol) => (symbol === '*' ? 'X' : '.'));
  const found = [];
  const lay = (from, left) => {
    if (!left) return void (misfits(board, layout) || found.push(layout.join('')));
    for (let place = from; place < covered.length; place++) {
      layout[covered[place]] = 'X';
      lay(place + 1, left - 1);
      layout[covered[place]] = '.';
    }
  };
  lay(0, mines - layout.filter((symbol) => symbol === 'X').length);
  return found;
}
