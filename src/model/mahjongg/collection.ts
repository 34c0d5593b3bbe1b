import { ranking } from '../records/times.js';
import type { ScoreStore } from '../records/score-store.js';
import { statistics, tables } from '../records/totals.js';
import { type LayoutName } from './layouts.js';
import { idOf } from './picture.js';
import { layoutIn } from './setup.js';

/** A layout that a player has brought. */
export interface OwnLayout {
  name: string;
  /** Its picture. */
  layout: string;
}

/** By the id of each layout that is won, its best unassisted time in milliseconds, or else Infinity. */
export type Wins = ReadonlyMap<string, number>;

/** Random play wins at least half of the deals of an easy layout, and under 30 % of a hard one. */
export const BY_DIFFICULTY = {
  easy: [
    'heart',
    'moon',
    'cup',
    'mushroom',
    'fish',
    'key',
    'pebble',
    'kite',
    'boat',
    'rocket',
    'lantern',
    'hourglass',
    'lighthouse',
    'cat',
    'glasses',
  ],
  medium: [
    'fir',
    'anchor',
    'flat',
    'star',
    'whale',
    'butterfly',
    'pagoda',
    'turtle',
    'bat',
    'bridge',
    'crab',
    'crown',
  ],
  hard: ['castle', 'train', 'mountain'],
} satisfies Record<string, LayoutName[]>;

export async function readWins(scores: Pick<ScoreStore, 'look'>): Promise<Wins> {
  const { value } = await scores.look(async (rows) => {
    const wins = new Map<string, number>();
    for (const table of await tables(rows)) {
      const id = layoutIn(table)!;
      const [best] = await ranking(rows, table, 1);
      const ms = best && !best.assisted ? best.elapsedMs : Infinity;
      if (best || (await statistics(rows, table)).won)
        wins.set(id, Math.min(ms, wins.get(id) ?? ms));
    }
    return wins;
  });
  return value;
}

/** The easiest layout that is still to be won, if possible one that `suits`. After all, the next. */
export function nextLayout(
  inPlay: string,
  own: readonly OwnLayout[],
  wins: Wins,
  suits: (layout: string) => boolean,
): string {
  const all = [
    ...Object.values<string[]>(BY_DIFFICULTY).flat(),
    ...own.map(({ layout }) => layout),
  ];
  const open = all.filter((layout) => layout !== inPlay && !wins.has(idOf(layout)));
  return open.find(suits) ?? open[0] ?? all[all.indexOf(inPlay) + 1] ?? all[0];
}
