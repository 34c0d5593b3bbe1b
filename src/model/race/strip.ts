import type { Run } from './run.js';

const TENTHS = 10;
/** A tenth is slow if it took this many times the mean, and quick if the mean is as many times it. */
const MARKEDLY = 1.5;

export type Tenth = 'quick' | 'steady' | 'slow' | 'hit' | 'unreached';

/** How each tenth of the board went. `hitAt` has how many per cent were cleared at each mine. */
export function stripOf({ pace }: Run, hitAt: number[] = []): Tenth[] {
  const ends = pace.filter((_, stage) => stage % 2);
  const meanMs = ends.at(-1)! / ends.length;
  return Array.from({ length: TENTHS }, (_, tenth) => {
    if (hitAt.some((percent) => Math.floor(percent / TENTHS) === tenth)) return 'hit';
    if (tenth >= ends.length) return 'unreached';
    const ms = ends[tenth] - (ends[tenth - 1] ?? 0);
    return ms > meanMs * MARKEDLY ? 'slow' : ms * MARKEDLY < meanMs ? 'quick' : 'steady';
  });
}
