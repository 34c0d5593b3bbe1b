import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { lowered, naturalPlan, planFor } from '../../../src/components/frame/fit.js';

const bars = { toolbar: true, status: true, notice: true, tools: true, result: true };
const shapeOf = (rows, columns) => ({ rows, columns, least: 20, canTurn: true });
const EXPERT = shapeOf(16, 30);
const plan = (shape, width, height) =>
  planFor(shape, { width, height, largest: 48, scale: 1 }, bars);

describe('the plan of a frame', () => {
  it('turns Expert on a phone, puts the controls beside it sideways, and does neither on a desk', () => {
    expect(plan(EXPERT, 360, 710)).to.include({ square: 21, isWhole: true });
    expect(plan(EXPERT, 360, 710).fit).to.include({ turned: true });
    expect(plan(EXPERT, 814, 340).fit).to.include({ turned: false, arrangement: 'side' });
    expect(plan(EXPERT, 1280, 680).fit).to.include({ turned: false, arrangement: 'wide' });
  });

  it('keeps room for the result: beside the board in a wide window, and else below it', () => {
    const CLASSIC = shapeOf(10, 10);
    const wide = plan(EXPERT, 1280, 680);
    expect([wide.fit.hasPanel, wide.square]).to.deep.equal([true, 31]);
    expect(wide.overStart).to.be.above(wide.boardStart + wide.boardWidth);
    for (const [width, height] of [
      [320, 568],
      [390, 664],
      [820, 1180],
    ]) {
      const { fit, table, head, lead, counters, boardHeight } = plan(CLASSIC, width, height);
      expect(fit.hasPanel).to.equal(false);
      expect(table - head - lead - counters - boardHeight).to.be.at.least(192);
    }
  });

  it('draws the box round a board that is zoomed out, and leaves the bars where they are', () => {
    const { barStart, barWidth, top } = plan(EXPERT, 1280, 680);
    const zoomed = plan({ ...EXPERT, zoom: 16 / 31 }, 1280, 680);
    expect(zoomed).to.include({ boardWidth: 480, boardHeight: 256, barStart, barWidth, top });
    expect([plan(EXPERT, 1280, 680), zoomed].map(({ fit }) => fit.isZoomedOut)).to.eql([
      false,
      true,
    ]);
  });

  it('gives larger text higher bars, and icons for labels', () => {
    const [usual, large] = [1, 2].map((scale) =>
      planFor(shapeOf(10, 10), { width: 390, height: 664, largest: 48, scale }, bars),
    );
    expect([usual.fit.isCramped, large.fit.isCramped]).to.deep.equal([false, true]);
    expect(large.counters).to.equal(2 * usual.counters);
  });

  it('lowers a board for the result as far as its squares may shrink, and then lets it pan', () => {
    const whole = plan(shapeOf(10, 10), 360, 640);
    const sizes = [340, 300, 150].map((height) => lowered(whole, shapeOf(10, 10), height));
    expect(sizes.map(({ square, boardHeight }) => [square, boardHeight])).to.deep.equal([
      [34, 340],
      [30, 300],
      [20, 150],
    ]);
  });

  it('leaves a small wide board as it is', () => {
    expect(plan(shapeOf(2, 8), 360, 710).fit.turned).to.equal(false);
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
      const { fit, square, boardWidth, barWidth, ...rest } = plan(
        shapeOf(rows, columns),
        width,
        height,
      );
      expect(rest.barStart + barWidth).to.be.at.most(width);
      expect(fit.arrangement === 'side' ? boardWidth + barWidth : barWidth).to.be.at.most(width);
      expect(rest.height).to.be.at.most(height);
      expect(square).to.be.within(19, 48);
    };
    fc.assert(fc.property(...sizes, fits), { seed: 1, numRuns: 3000 });
  });

  it('asks for no more height than the window has', () => {
    const fits = (rows, columns, width, height) =>
      naturalPlan(shapeOf(rows, columns), { width, height, largest: 48, scale: 1 }, bars).height <=
      Math.max(240, height);
    fc.assert(fc.property(...sizes, fits), { seed: 2, numRuns: 3000 });
  });
});
