import { areWhole, isWhole } from '../input.js';
import { isId } from '../records/score.js';
import { ensure, isFields } from '../storage/fields.js';
import type { Format } from '../storage/versioned-store.js';

/** `begun` is from the first move on, a dead end too; `over` is beyond any move. */
const STAGES = ['fresh', 'begun', 'over'] as const;
export type Stage = (typeof STAGES)[number];

/** The game that another took the place of, while Undo can bring it back. */
export interface Predecessor {
  id: string;
  /** Its last change before that. */
  changeId: string;
  /** It is counted as left once the offer ends. Otherwise it was put aside, and stays. */
  isLeft: boolean;
  /** The player went to a link, a file or the daily board, which is no slip. */
  isVisit: boolean;
  /** When that was, in milliseconds since 1970. */
  date?: number;
}

/** What is known of a game beside the game itself. */
export interface GameLabel {
  id: string;
  /** The attributes that it was begun with. */
  attributes: string;
  paused: boolean;
  /** Counts its changes, so that the tab that is behind can tell. */
  revision: number;
  /** Tells two changes apart that two tabs made at once. */
  changeId: string;
  /** From a link, a file or the daily series: it puts other games aside, and is put aside itself. */
  isGuest?: boolean;
  /** The day on which Restart began it, as YYYY-MM-DD. */
  restartedOn?: string;
  /** As in its outcome. */
  pace?: number[];
  hitAt?: number[];
}

export interface StoredGame extends GameLabel {
  /** The name of its save slot. */
  place: string;
  stage: Stage;
  /** The same for all games that one link, number or day leads to. Empty until first saved. */
  board: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** What its `save` gave. It is checked when it is restored. */
  game: { elapsedMs: number; isOtherDay?: boolean };
}

type Copy = Pick<StoredGame, 'stage' | 'revision'>;

/** Of two copies of one game. An ending outranks any move, and a move any other change. */
export function isAhead(one: Copy, other: Copy): boolean {
  const stages = STAGES.indexOf(one.stage) - STAGES.indexOf(other.stage);
  return (stages || one.revision - other.revision) > 0;
}

export function isStoredGame(value: unknown): value is StoredGame {
  return (
    isFields(value) &&
    isId(value.id) &&
    [value.attributes, value.place, value.board, value.changeId].every(
      (text) => typeof text === 'string',
    ) &&
    STAGES.some((stage) => stage === value.stage) &&
    isWhole(value.revision) &&
    isWhole(value.savedAt) &&
    [value.pace, value.hitAt].every(areWhole) &&
    isFields(value.game) &&
    isWhole(value.game.elapsedMs)
  );
}

export const STORED_GAME: Format<StoredGame> = (fields) => {
  ensure(isStoredGame(fields));
  return fields;
};
