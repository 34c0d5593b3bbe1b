import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { analyse, type Problem } from '../../../../src/page/learn/analyser/analysis.js';
import type { Board } from '../../../../src/page/learn/board.js';
import { finish } from '../../../../src/model/work.js';
import { SEEDED } from '../../../model/formats/arbitraries.js';
import { placesWith } from '../places.js';

const distance = (a, b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column));
const outcome = (board: Board, mines: number) => finish(analyse(board, mines));

/** The mine totals of all layouts that fit these numbers, found by trying every layout. */
function totalsThatFit(board: Board, numbers = placesWith(board, /\d/)): number[] {
  const covered = placesWith(board, /[.F]/);
  return Array.from({ length: 2 ** covered.length }, (_, bits) => [
    ...placesWith(board, /X/),
    ...covered.filter((_, index) => (bits >> index) & 1),
  ])
    .filter((mines) =>
      numbers.every(
        (number) =>
          mines.filter((mine) => distance(mine, number) === 1).length ===
          +board[number.row][number.column],
      ),
    )
    .map(({ length }) => length);
}

describe('an analysis', () => {
  it('gives the certain squares and the best move', () => {
    const analysis = outcome(['...', '121'], 2);
    expect(analysis).to.include({ safe: 1, mined: 2 });
    expect([...analysis.chances.slice(0, 3)]).to.eql([1, 0, 1]);
    expect(analysis.best).to.include({ row: 0, column: 1, chance: 0, winChance: 1 });
  });

  it('has no best move on a cleared board', () => {
    expect(outcome(['1.', '11'], 1)).to.have.keys('chances', 'safe', 'mined');
  });

  it('refuses a total that is no count of squares', () => {
    for (const mines of [NaN, -1, 1.5]) {
      expect(outcome(['..', '..'], mines)).to.eql({ say: 'totalRange', values: { most: 4 } });
    }
  });

  it('blames the total, or else numbers that clash and of which none can be spared', () => {
    const row = fc.string({
      unit: fc.constantFrom(...'.......F11122X'),
      minLength: 4,
      maxLength: 4,
    });
    const boards = fc.array(row, { minLength: 1, maxLength: 3 });
    const seen = new Set<string | undefined>();
    const property = fc.property(boards, fc.nat(5), (board, mines) => {
      const { say, numbers: squares } = outcome(board, mines) as Partial<Problem>;
      const numbers = squares?.map((at) => ({ row: Math.floor(at / 4), column: at % 4 }));
      const totals = totalsThatFit(board);
      seen.add(say);
      if (totals.length)
        return void expect(say).to.equal(totals.includes(mines) ? undefined : 'totalUnfit');
      expect(totalsThatFit(board, numbers!)).to.be.empty;
      for (const spared of numbers!) {
        expect(
          totalsThatFit(
            board,
            numbers!.filter((number) => number !== spared),
          ),
        ).not.to.be.empty;
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 600 });
    expect([...seen]).to.have.members([undefined, 'totalUnfit', 'numberUnfit', 'numbersUnfit']);
  });
});
