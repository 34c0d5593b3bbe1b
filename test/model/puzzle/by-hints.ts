import { Puzzle } from '../../../src/model/puzzle/puzzle.js';
import { checkSteps } from '../solver/step-checker.js';

const isByTrial = ({ argument, groups }) => /group|total/.test(argument) && !groups;

/**
 * Solves a riddle in a random order, and has each position's hint checked. Gives how many of the
 * hints were not spelled out.
 */
export function hintsByTrial(riddle, random) {
  const puzzle = new Puzzle(riddle, 'all');
  let count = 0;
  while (puzzle.takesMoves) {
    const { board, chances, grid } = puzzle;
    const steps = puzzle.hint(random(grid.squares));
    checkSteps(steps, board, riddle.mines);
    if (steps.some(isByTrial)) count++;
    const safe = [...chances.keys()].filter((at) => !chances[at] && board.join('')[at] === '.');
    puzzle.reveal(safe[random(safe.length)]);
  }
  if (puzzle.board.join('').replace(/[^.]/g, '').length !== riddle.mines)
    throw new Error('Logic left a safe square covered.');
  return count;
}
