import type { Score } from '../records/records.js';
import type { Status } from '../status.js';

/** What a game must offer to be timed, stored and scored. */
export interface Playable {
  readonly status: Status;
  readonly elapsedMs: number;
  readonly assisted: boolean;
  /** The table of times that it belongs to. */
  readonly table: string;
  /** A daily board's date, as YYYY-MM-DD. */
  readonly date?: string;
  /** The same for every game on the same mines or deal. Missing until those are settled. */
  readonly boardKey?: string;
  /** True once nothing can change its result. */
  readonly isFinal: boolean;
  /** True once its ending has shown the player what was hidden. */
  readonly hasShownBoard: boolean;
  markAssisted(): void;
  restart(): void;
  pause(): void;
  resume(): void;
  /** Plain JSON, from which the game can be restored. */
  save(): object;
  /** What its saved time holds beyond the time itself. */
  scoreDetails(): Pick<Score, 'game' | 'threeBV' | 'clicks' | 'replay'>;
}
