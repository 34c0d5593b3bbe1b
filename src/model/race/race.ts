import { leadMs } from '../time-text.js';
import { writeRuns } from './run-text.js';
import { isWin, MOST_RUNS, percentAt, ranked, stagesIn, type Run } from './run.js';

/** The player's run among those of a link. */
export class Race {
  readonly own: Run;
  /** Ranked. The player's own run may come back in a link, and is not among them. */
  readonly rivals: Run[];

  constructor(own: Run, runs: Run[]) {
    this.own = own;
    this.rivals = runs.filter(({ id }) => id !== own.id);
  }

  get ranking(): Run[] {
    return ranked([...this.rivals, this.own]);
  }

  /** What the player's link holds. Past the limit, the lowest ranked rival goes. */
  get runs(): string {
    return writeRuns([...this.rivals.slice(0, MOST_RUNS - 1), this.own]);
  }

  /** Between the winner and the player, or the next after a player who won. Only like wins have one. */
  get gapMs(): number | undefined {
    const [first, second] = this.ranking;
    const other = first === this.own ? second : this.own;
    const areAlike = other && isWin(first) && isWin(other) && first.assisted === other.assisted;
    return areAlike ? leadMs(first.elapsedMs, other.elapsedMs) : undefined;
  }
}

export const isOutAt = (run: Run, ms: number): boolean => !isWin(run) && run.elapsedMs < ms;

/** The id of the run that leads after `ms`. It takes a whole stage to pass the one that led `before`. */
export function leaderAt(runs: Run[], ms: number, before?: string): string | undefined {
  const stagesOf = (run: Run): number => (isOutAt(run, ms) ? 0 : stagesIn(percentAt(run, ms)));
  const most = Math.max(...runs.map(stagesOf));
  const leaders = runs.filter((run) => stagesOf(run) === most).map(({ id }) => id);
  return leaders.length > 1 && (!before || leaders.includes(before)) ? before : leaders[0];
}
