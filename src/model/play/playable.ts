import type { Outcome } from '../records/outcome.js';
import type { Score } from '../records/score.js';
import type { Status } from '../status.js';

/** What the session knows of all that fixes a board. */
export interface BoardSetup {
  /** Of a daily board, as YYYY-MM-DD. */
  date?: string;
  /** The game was not begun on that day, so it is no part of a streak. */
  isOtherDay?: boolean;
  /** Those of the links that led to it, as text. Empty after a link with none. */
  runs?: string;
}

/** What a game must offer to be timed, stored and scored. */
export interface Playable {
  readonly setup: BoardSetup;
  readonly status: Status;
  readonly elapsedMs: number;
  readonly assisted: boolean;
  /** The share of its safe squares or tiles that are done, from 0 to 1. */
  readonly cleared: number;
  /** The mines that were hit. */
  readonly hits?: readonly unknown[];
  /** The table of times that it belongs to. */
  readonly table: string;
  /** It is in no table, and leaves no record. */
  readonly isUnrated?: boolean;
  /** The day of the streak that it counts for, as YYYY-MM-DD. */
  readonly date?: string;
  /** The same for all games that one number, link or day leads to. */
  readonly boardName: string;
  /** The same for all games on the same mines or deal. Missing until those are settled. */
  readonly boardKey?: string;
  /** The same for where the mines have moved since, if they can. */
  readonly movedBoardKey?: string;
  /** True once nothing can change its result. */
  readonly isFinal: boolean;
  /** What the history keeps beside its result. Asked only after a move. */
  readonly measures?: Pick<Outcome, 'threeBV' | 'clicks' | 'flags'>;
  /** False while a hint can tell nothing about the board. */
  readonly givesClues: boolean;
  markAssisted(): void;
  restart(): void;
  pause(): void;
  resume(): void;
  /** Plain JSON, from which the game can be restored. */
  save(): { elapsedMs: number };
  /** What its time holds beyond the time itself. */
  scoreDetails(): Pick<Score, 'game' | 'threeBV' | 'clicks' | 'replay'>;
}
