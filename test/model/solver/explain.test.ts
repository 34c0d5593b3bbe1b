import { expect } from '@open-wc/testing';
import { explain } from '../../../src/model/index.js';
import { bruteForce } from './brute-force.js';
import { stuckPositions } from './stuck-positions.js';
import { refusalOf, smallPosition } from './positions.js';
import { checkSteps, faultOf } from './step-checker.js';

const at = (row, column) => ({ row, column });

/** With each position as its flat index, as the checker reads it. */
function flat(steps, board) {
  const flatten = (_, value) =>
    value?.row >= 0 ? value.row * board[0].length + value.column : value;
  return JSON.parse(JSON.stringify(steps, flatten));
}

describe('explain', () => {
  for (const hasTotal of [true, false]) {
    it(`proves just the certain squares of 1500 small positions, ${hasTotal ? 'with' : 'without'} a total`, () => {
      for (let seed = 0; seed < 1500; seed++) {
        const { board, mines: total } = smallPosition(seed);
        const mines = hasTotal ? total : null;
        const chances = bruteForce(board, mines);
        for (const { index } of board.join('').matchAll(/[.F]/g)) {
          const square = at(Math.floor(index / board[0].length), index % board[0].length);
          const steps = flat(explain(board, mines, square), board);
          const last = steps?.at(-1);
          const found = last?.squares.includes(index) ? last.kind : steps;
          expect(found, `${board} ${index}`).to.equal(['safe', 'mine'][chances[index]] ?? null);
          checkSteps(steps ?? [], board, mines ?? NaN);
        }
      }
    });
  }

  it('spells out the hard steps of played games, in links that a checker accepts', () => {
    const [links, lengths] = [new Set(), new Set()];
    for (const { board, mines } of [
      ...stuckPositions('expert', 100),
      ...stuckPositions('beginner', 2500),
    ]) {
      const steps = flat(explain(board, mines), board);
      if (steps.some(({ argument, groups }) => argument === 'total' && !groups)) continue;
      checkSteps(steps, board, mines);
      steps.at(-1).links?.forEach(({ argument }) => links.add(argument));
      lengths.add(steps.at(-1).links?.length);
    }
    expect([...links]).to.include.members([
      'full',
      'short',
      'shared',
      'surplus',
      'tooMany',
      'tooFew',
      'tooTight',
    ]);
    expect([...lengths]).to.include.members([2, 3, 4, 7, 8]);
  });

  it('is checked by a checker that refuses a chain with a link left out', () => {
    const { board, mines } = stuckPositions('expert', 20).find(
      (each) => explain(each.board, each.mines).at(-1).links,
    );
    const steps = flat(explain(board, mines), board);
    const [last, known] = [steps.pop(), new Map()];
    checkSteps(steps, board, mines, known);
    expect(faultOf(last, board, mines, known)).to.equal(undefined);
    for (const links of last.links.map((_, left) => last.links.toSpliced(left, 1))) {
      expect(faultOf({ ...last, links }, board, mines, known)).to.contain('does not hold');
    }
  });

  it('gives plain data', () => {
    expect(explain(['...', '121'], null, at(0, 2))).to.deep.equal([
      {
        ...{ argument: 'surplus', kind: 'mine', squares: [at(0, 2)], pattern: '1-2-1' },
        ...{ numbers: [at(1, 1), at(1, 0)], needs: [2, 1], shared: [at(0, 0), at(0, 1)] },
        ...{ knownMines: [], knownSafe: [] },
      },
    ]);
  });

  it('uses the total only if it is given', () => {
    expect(explain(['1..', '...'])).to.equal(null);
    expect(explain(['1..', '...'], 1).at(-1).argument).to.equal('total');
  });

  it('refuses a position that no layout fits, and a square that is not on it', () => {
    const calls = [[['0.', '.3']], [['1.'], 2], [['1.'], 1, at(0, 2)], [['1.'], 1, 7], ['1.']];
    expect(calls.map((given) => refusalOf(() => explain(...given)).key)).to.deep.equal([
      'noLayoutFits',
      'noLayoutFits',
      'badNumber',
      'badOptions',
      'positionType',
    ]);
  });
});
