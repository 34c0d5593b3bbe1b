/* Holds a riddle against the table of levels. It shares no code with the dealer or the solver. */
import { Logician } from '../solver/logician.js';

/** The side, the mines, and the steps that it needs at least. */
const TABLE = [
  [5, 9, 'pair', 2],
  [6, 13, 'pair', 3],
  [7, 18, 'pair', 5],
  [5, 10, 'deep', 1],
  [6, 14, 'deep', 2],
  [7, 19, 'deep', 2],
  [8, 25, 'deep', 3],
];

/** Plays it by the simplest means. Gives its `faults`, and the `share` that hard steps open. */
export function checkRiddle({ level, mines, position, layout }) {
  const [side, wantedMines, hardest, leastSteps] = TABLE[level - 1];
  const [solution, start] = [layout.join(''), position.join('')];
  const logician = new Logician(side, side, mines);
  const shown = new Map();
  const open = (square) => {
    if (solution[square] === 'X') throw new Error(`The checker opened the mine on ${square}.`);
    const number = logician.neighbours[square].filter((near) => solution[near] === 'X').length;
    shown.set(square, solution[square] === '!' ? '!' : `${number}`);
    logician.see(square, shown.get(square));
  };
  const given = [...start.matchAll(/[^.]/g)].map(({ index }) => index);
  given.forEach(open);
  const steps = { simple: 0, pair: 0, deep: 0 };
  const safe = side ** 2 - mines;
  let hard = 0;
  for (let step; shown.size < safe && (step = logician.step()); step.safe.forEach(open)) {
    steps[step.means]++;
    if (step.means !== 'simple') hard += step.safe.length;
  }
  const covered = safe - given.length;
  const isSquare = (rows) => rows.length === side && rows.every(({ length }) => length === side);
  const checks = {
    size: isSquare(layout) && isSquare(position),
    mines: mines === wantedMines && solution.replace(/[.!]/g, '') === 'X'.repeat(mines),
    position: given.every((square) => start[square] === shown.get(square)),
    blanks: solution.includes('!'),
    solved: shown.size === safe,
    steps: steps[hardest] >= leastSteps && (hardest === 'deep' || !steps.deep),
    covered: 2 * covered >= safe,
    hard: 2 * hard > covered,
  };
  return { faults: Object.keys(checks).filter((name) => !checks[name]), share: hard / covered };
}
