import { expect } from '@open-wc/testing';
import { explain, Minesweeper } from '../../../src/model/index.js';
import { teach } from '../../../src/model/solver/teaching/teacher.js';
import { finish } from '../../../src/model/work.js';
import { checkSteps, faultOf } from './step-checker.js';
import { stuckPositions } from './stuck-positions.js';

const sumIn = (step) => (step.links?.at(-1) ?? step).groups && (step.links?.at(-1) ?? step);

describe('a proof by the count', () => {
  it('has sums of every kind that a checker accepts, in thousands of played positions', () => {
    const positions = [
      ...stuckPositions('beginner', 5000),
      ...stuckPositions('classic', 5000),
      ...stuckPositions('intermediate', 2500),
    ];
    const [kinds, counts] = [new Set(), { sums: 0, trials: 0 }];
    for (const { board, mines } of positions) {
      const covered = [...board.join('').matchAll(/\./g)].map(({ index }) => index);
      for (const square of [undefined, covered[0], covered.at(-1)]) {
        const steps = finish(teach({ board, mines, near: 0, square })) ?? [];
        checkSteps(steps, board, mines);
        for (const { argument, kind, groups } of steps.flatMap((step) => sumIn(step) ?? [])) {
          counts.sums++;
          kinds.add(`${argument} ${kind}`);
          if (groups.some(({ elsewhere }) => elsewhere)) kinds.add('trimmed');
        }
        if (steps.some(({ argument, groups }) => argument === 'total' && !groups)) counts.trials++;
      }
    }
    expect([...kinds]).to.have.members([
      'total safe',
      'total mine',
      'overTotal clash',
      'underTotal clash',
      'trimmed',
    ]);
    expect(counts.sums).to.be.above(2000);
    expect(counts.trials / counts.sums).to.be.below(0.05);
  });

  it('is checked by a checker that refuses a wrong sum', () => {
    const board = ['1...1', '.....'];
    const [step] = finish(teach({ board, mines: 2, near: 0 }));
    const [first, second] = step.groups;
    expect(faultOf(step, board, 2, new Map())).to.equal(undefined);
    for (const wrong of [
      { groups: [first] },
      { groups: [first, first], numbers: [0, 0] },
      {
        groups: [
          { ...first, mines: 2 },
          { ...second, mines: 0 },
        ],
      },
      { squares: [2] },
    ])
      expect(faultOf({ ...step, ...wrong }, board, 2, new Map())).to.contain('does not hold');
  });

  it('is given by explain, with its groups', () => {
    const at = (row, column) => ({ row, column });
    expect(explain(['1..', '...'], 1, at(0, 2))[0]).to.deep.include({
      ...{ argument: 'total', kind: 'safe', squares: [at(0, 2), at(1, 2)], needs: [1] },
      groups: [{ number: at(0, 0), squares: [at(0, 1), at(1, 0), at(1, 1)], mines: 1 }],
    });
  });

  it('is spelled out at every step of Intermediate, hard, game 9', () => {
    const game = new Minesweeper({ level: 'intermediate', logic: 'hard', game: 9 });
    for (game.reveal(7, 7); game.status === 'playing';) {
      const steps = explain(game.state.board, 40);
      for (const { argument, groups } of steps)
        expect(/group|total/.test(argument)).to.equal(!!groups);
      for (const { row, column } of steps.at(-1).squares) game.reveal(row, column);
    }
    expect(game.status).to.equal('won');
  });
});
