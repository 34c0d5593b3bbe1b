import type { Outcome } from '../records/outcome.js';
import { digest } from '../storage/digest.js';
import { leadMs } from '../time-text.js';

/** A board is cleared in so many stages. */
export const STAGES = 20;
export const MOST_RUNS = 5;
/** The id of a run of the player's own that only sets a pace. It is nobody's rival. */
export const PACER = '0000';

/** How one player did on a board. It gives no square away. */
export interface Run {
  /** The same for all copies of one game's run. */
  id: string;
  /** Empty if none was given. */
  name: string;
  elapsedMs: number;
  /** How much was cleared, in whole per cent. Only a win has 100. */
  percent: number;
  assisted: boolean;
  /** When the player first had each stage cleared, in milliseconds. */
  pace: number[];
}

export const isWin = ({ percent }: Run): boolean => percent === 100;

export const stagesIn = (percent: number): number => Math.floor((percent * STAGES) / 100);

/** All that is needed of a game. Before version 4, no pace was kept, and no share of a loss. */
export type Course = Pick<Outcome, 'id' | 'elapsedMs' | 'assisted' | 'percent' | 'pace'> &
  Partial<Pick<Outcome, 'result'>>;

export function runOf(course: Course, name = ''): Run {
  const { id, elapsedMs, assisted, pace, result = 'won' } = course;
  const { percent = result === 'won' ? 100 : 0 } = course;
  const even = (stage: number): number => (elapsedMs * (stage + 1)) / STAGES;
  const stages = Array.from({ length: stagesIn(percent) }, (_, stage) =>
    Math.min(elapsedMs, pace?.[stage] ?? even(stage)),
  );
  return { id: digest(id).slice(-4), name, elapsedMs, percent, assisted, pace: stages };
}

/** A win of which only the time is known. */
export const evenRun = (elapsedMs: number, name?: string): Run =>
  runOf({ id: `${elapsedMs}`, elapsedMs, assisted: false }, name);

/** Wins by time, then losses by how much was cleared. Assisted runs come last. */
function byPlace(a: Run, b: Run): number {
  const lead = isWin(a) ? leadMs(b.elapsedMs, a.elapsedMs) : 0;
  return +a.assisted - +b.assisted || b.percent - a.percent || lead;
}

/** The best `most` runs, ranked. Of two copies of one, the later stands. */
export function ranked(runs: Run[], most = Infinity): Run[] {
  // A dead end that was undone goes on under the same id.
  const inOrder = runs.toSorted((a, b) => a.elapsedMs - b.elapsedMs);
  const byId = new Map(inOrder.map((run) => [run.id, run]));
  return [...byId.values()].sort(byPlace).slice(0, most);
}

/** The corners of its line, as milliseconds and per cent. */
export function cornersOf({ pace, elapsedMs, percent }: Run): [number, number][] {
  const stages = pace.map((ms, stage): [number, number] => [ms, ((stage + 1) * 100) / STAGES]);
  return [[0, 0], ...stages, [elapsedMs, percent]];
}

/** How much it had cleared after so many milliseconds. */
export function percentAt(run: Run, ms: number): number {
  const corners = cornersOf(run);
  const next = corners.findIndex(([at]) => at > ms);
  if (next < 0) return run.percent;
  const [fromMs, from] = corners[next - 1];
  const [toMs, to] = corners[next];
  return Math.floor(from + ((to - from) * (ms - fromMs)) / (toMs - fromMs));
}
