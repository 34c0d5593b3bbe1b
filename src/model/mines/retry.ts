import { levelOf } from './levels.js';
import type { Progress, Recording } from './recording.js';
import { layoutSetup, type Setup } from './setup.js';

/** A game that goes on after so many actions of a recorded one. Its mines are known: it is assisted. */
export function retryFrom(recording: Recording, step: number): [Setup, Progress] {
  const { layout, position, first, lives } = recording;
  const given = layoutSetup(layout, lives);
  const actions = recording.actions.slice(0, step);
  return [
    { ...given, level: levelOf(given), position: position?.slice(), first },
    { actions, clicks: actions.length, elapsedMs: actions.at(-1)?.at ?? 0, assisted: true },
  ];
}
