import { orRefusal, Refusal } from '../refusal.js';
import { dateText } from '../time-text.js';
import type { Work } from '../work.js';
import { Puzzle } from './puzzle.js';
import { riddleLevel, riddleWork, type Riddle } from './riddle.js';
import { goalOf, isGiven, puzzleSetup } from './setup.js';

/** The attributes that make a puzzle. */
export const SHAPING = [
  'position',
  'mines',
  'layout',
  'riddle',
  'game',
  'daily',
  'date',
  'goal',
  'readonly',
] as const;
export type GivenPuzzle = Partial<Record<(typeof SHAPING)[number], unknown>>;

/** Undefined where none is asked for. */
function* givenRiddle(given: GivenPuzzle, now: number): Work<Riddle | undefined> {
  const { position, riddle, game, daily, date } = given;
  if (isGiven(position)) return undefined;
  if (isGiven(date)) return yield* riddleWork({ date });
  if (daily) return yield* riddleWork({ date: dateText(new Date(now)) });
  if ((riddle ?? undefined) === undefined) return undefined;
  const level = riddleLevel('riddle', riddle);
  return yield* riddleWork({ level, game: isGiven(game) ? game : undefined });
}

/** A bad `goal` is passed over. `now` is in milliseconds since 1970. */
export function* givenPuzzle(given: GivenPuzzle, now: number): Work<Puzzle> {
  const setup = (yield* givenRiddle(given, now)) ?? puzzleSetup(given);
  const goal = orRefusal(() => goalOf(given.goal));
  return new Puzzle(setup, given.readonly ? undefined : goal instanceof Refusal ? 'all' : goal);
}
