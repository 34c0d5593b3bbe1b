/* Bots that play a `Minesweeper` by what it shows. */
import { teach } from '../../../src/model/solver/teaching/teacher.js';
import { finish } from '../../../src/model/work.js';
import { Logician } from './logician.js';

/** `wrap` is handed each reveal to make, so that a benchmark can time it. */
function sitDown(game, wrap = (reveal) => reveal()) {
  const { rows, columns, mines } = game.state;
  const logician = new Logician(rows, columns, mines);
  const symbolOn = (board, square) => board[Math.floor(square / columns)][square % columns];
  /** True if it hits a mine. */
  const open = (square, means) => {
    if (symbolOn(game.seen, square) !== '.') return false;
    let change;
    wrap(() => (change = game.reveal(Math.floor(square / columns), square % columns)), means);
    for (const each of change) logician.see(each, symbolOn(game.seen, each));
    return symbolOn(game.seen, square) === '*';
  };
  return { logician, open };
}

/**
 * Opens what is certain to be safe, and else any square that could be. In `rashness` of 100 steps
 * it guesses though a square is safe. It counts both kinds of guess, and those that hit.
 */
export function playByLogic(game, random, { rashness = 0, wrap = undefined } = {}) {
  const { logician, open } = sitDown(game, wrap);
  const tally = { forced: 0, forcedHits: 0, needless: 0, needlessHits: 0 };
  const guess = (kind, squares) => {
    tally[kind]++;
    if (open(squares[random(squares.length)], kind)) tally[`${kind}Hits`]++;
  };
  open(random(game.grid.squares), 'first');
  while (game.status === 'playing') {
    const step = logician.step();
    const isRash = step && random(100) < rashness;
    if (isRash) logician.prove('deep');
    if (!step) guess('forced', logician.undecided);
    else if (isRash && logician.undecided.length) guess('needless', logician.undecided);
    else if (step.safe.some((square) => open(square, step.means)))
      throw new Error('A square that was certain to be safe held a mine.');
  }
  return tally;
}

/**
 * Follows Hint until it has no proof, and gives the argument of each step. With `skipsPairs`, what
 * two numbers prove is opened unasked, which leads to the same positions of deep logic.
 */
export function playByHints(game, first, { skipsPairs = false } = {}) {
  const { logician, open } = sitDown(game);
  const { mines } = game.state;
  const [taught, shown] = [[], new Set()];
  open(first);
  for (let near = first; game.status === 'playing';) {
    let safe = skipsPairs ? logician.prove('pair') : [];
    if (!safe.length) {
      const steps = finish(teach({ board: game.state.board, mines, near, shown }));
      if (!steps) break;
      for (const { argument, kind, squares, groups } of steps) {
        taught.push(groups ? 'sum' : argument);
        if (kind === 'mine') squares.forEach((square) => shown.add(square));
      }
      safe = steps.at(-1).squares;
    }
    for (const square of safe) open((near = square));
  }
  return taught;
}
