import type { LayoutName } from './layouts.js';

export type Difficulty = 'easy' | 'medium' | 'hard';

/** Of 100 deals, how many random play wins. From `npm run bench mahjongg difficulty`. */
const RANDOM_WINS: Record<LayoutName, number> = {
  flat: 34,
  turtle: 40,
  pebble: 53,
  kite: 61,
  lantern: 65,
  bridge: 33,
  butterfly: 41,
  pagoda: 41,
  mountain: 20,
};

export function difficultyOf(layout: LayoutName): Difficulty {
  const wins = RANDOM_WINS[layout];
  return wins >= 50 ? 'easy' : wins >= 30 ? 'medium' : 'hard';
}
