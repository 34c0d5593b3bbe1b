import { fieldAfter } from './field-after.js';
import { levelOf } from '../board/levels.js';
import type { Progress, Recording } from './recording.js';
import { layoutSetup, type Setup } from './setup.js';
import { writeRuns } from '../race/run-text.js';
import { evenRun, PACER, type Run } from '../race/run.js';

/** A game that goes on after so many actions of a recorded one. Its mines are known: it is assisted. */
export function retryFrom(recording: Recording, step: number): [Setup, Progress] {
  const { layout, firstLayout, position, first, lives, start, guesses } = recording;
  const given = layoutSetup(firstLayout ?? layout, lives);
  const rules = guesses === 'fair' && { start: start!, guesses };
  const actions = recording.actions.slice(0, step);
  const elapsedMs = actions.at(-1)?.at ?? 0;
  return [
    { ...given, ...rules, level: levelOf(given), position, first },
    {
      actions,
      clicks: actions.length,
      elapsedMs,
      assisted: true,
      movedLayout: firstLayout && layout,
    },
  ];
}

/** The board of a recorded game, to be played from its start; after a win, against its time. */
export function rematchOf(recording: Recording, by: Partial<Run> = { id: PACER }): Setup {
  const { actions, start = 'fixed', logic = 'any' } = recording;
  const { won } = fieldAfter(recording, actions.length);
  const [setup] = retryFrom(recording, 0);
  const runs = writeRuns(won ? [{ ...evenRun(actions.at(-1)?.at ?? 0), ...by }] : []);
  return { ...setup, start, logic, runs };
}

/** With the one board that a replay shows and its files hold. Mines that have moved have no grade. */
export function onFinalMines(recording: Recording): Recording {
  if (!recording.firstLayout) return recording;
  return { ...recording, firstLayout: undefined, start: 'safe-square', logic: 'any' };
}
