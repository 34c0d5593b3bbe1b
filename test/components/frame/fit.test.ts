import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { lowered, naturalPlan, planFor } from '../../../src/components/frame/fit.js';

const bars = { toolbar: true, status: true, notice: true, tools: true };
const shapeOf = (rows, columns) => ({ rows, columns, least: 20, canTurn: true });
const EXPERT = shapeOf(16, 30);
const plan = (shape, width, height) => planFor(shape, { width, height, largest: 48 }, bars);

describe('the plan of a frame', () => {
  it('turns Expert on a phone, puts the controls beside it sideways, and does neither on a desk', () => {
    expect(plan(EXPERT, 360, 710)).to.include({ turned: true, square: 21, isWhole: true });
    expect(plan(EXPERT, 814, 340)).to.include({
      turned: false,
      arrangement: 'side',
      isWhole: true,
    });
    expect(plan(EXPERT, 1280, 680)).to.include({
      turned: false,
      arrangement: 'column',
      square: 30,
    });
  });

  it('lowers a board for the result as far as its squares may shrink, and then lets it pan', () => {
    const whole = plan(shapeOf(10, 10), 360, 610);
    const sizes = [340, 300, 150].map((height) => lowered(whole, shapeOf(10, 10), height));
    expect(sizes.map(({ square, boardHeight }) => [square, boardHeight])).to.deep.equal([
      [34, 340],
      [30, 300],
      [20, 150],
    ]);
  });

  it('leaves a small wide board as it is', () => {
    expect(plan(shapeOf(2, 8), 360, 710).turned).to.equal(false);
  });

  const side = fc.integer({ min: 2, max: 100 });
  const sizes = [
    side,
    side,
    fc.integer({ min: 240, max: 2000 }),
    fc.integer({ min: 150, max: 1200 }),
  ];

  it('stays inside any frame, with squares that can be pressed', () => {
    const fits = (rows, columns, width, height) => {
      const { arrangement, square, boardWidth, barWidth, ...rest } = plan(
        shapeOf(rows, columns),
        width,
        height,
      );
      expect(arrangement === 'side' ? boardWidth + barWidth : barWidth).to.be.at.most(width);
      expect(rest.height).to.be.at.most(height);
      expect(square).to.be.within(19, 48);
    };
    fc.assert(fc.property(...sizes, fits), { seed: 1, numRuns: 3000 });
  });

  it('asks for no more height than the window has', () => {
    const fits = (rows, columns, width, height) =>
      naturalPlan(shapeOf(rows, columns), { width, height, largest: 48 }, bars).height <=
      Math.max(240, height);
    fc.assert(fc.property(...sizes, fits), { seed: 2, numRuns: 3000 });
  });
});
