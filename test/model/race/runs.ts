import fc from 'fast-check';
import { Minesweeper } from '../../../src/model/mines/minesweeper.js';
import { layoutSetup } from '../../../src/model/mines/setup.js';
import { runsIn, writeRuns } from '../../../src/model/race/run-text.js';
import { runOf } from '../../../src/model/race/run.js';

/** A run at an even pace, unless `pace` is given. */
export const run = (name, seconds, more = {}) =>
  runOf({ id: name, elapsedMs: 1000 * seconds, assisted: false, ...more }, name);

export const textOf = (...runs) => writeRuns(runs);

/** The board that a link to this layout leads to. */
export const boardOf = ({ layout, lives = 0, runs = '', ...rules }) => ({
  ...layoutSetup(layout, lives),
  level: 'custom',
  first: undefined,
  ...rules,
  runs,
});

export const expertBoard = () => {
  const game = new Minesweeper({ level: 'expert', game: 1 });
  game.reveal(15, 29);
  return game.setup;
};

const runs = (names) =>
  fc
    .record({
      id: fc.string(),
      name: names,
      elapsedMs: fc.nat(86_400_000),
      percent: fc.oneof(fc.constant(100), fc.nat(99)),
      assisted: fc.boolean(),
      shares: fc.array(fc.nat(1000), { minLength: 20, maxLength: 20 }),
    })
    .map(({ name, shares, ...course }) => {
      const pace = shares.sort((a, b) => a - b).map((share) => (course.elapsedMs * share) / 1000);
      return runOf({ ...course, pace }, name);
    });

export const anyRuns = fc.array(runs(fc.string({ unit: 'binary', maxLength: 30 })), {
  maxLength: 5,
});
export const latinRun = runs(fc.stringMatching(/^[A-Za-z]{0,8}$/));
export const throughText = (list) => runsIn(writeRuns(list));
