import { isWhole } from '../input.js';
import { isId } from '../records/score.js';
import { digest } from '../storage/digest.js';
import { ensure, isFields, type Fields } from '../storage/fields.js';
import type { Format } from '../storage/versioned-store.js';

/** `begun` is from the first move on, a dead end too; `over` is beyond any move. */
const STAGES = ['fresh', 'begun', 'over'] as const;
export type Stage = (typeof STAGES)[number];

/** The game that another took the place of. It can be brought back until that one is played. */
export interface Predecessor {
  id: string;
  /** Its last change before that. */
  changeId: string;
  /** It is counted as left once the offer ends. Otherwise it was put aside, and stays. */
  isLeft: boolean;
  /** The player went to a link, a file or the daily board, which is no slip. */
  isVisit: boolean;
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
  predecessor?: Predecessor;
  /** From a link, a file or the daily series: it puts other games aside, and is put aside itself. */
  isGuest?: boolean;
  /** No bound applies to it. */
  fromVersion1?: boolean;
}

export interface StoredGame extends GameLabel {
  place: string;
  stage: Stage;
  /** The same for all games that one link, number or day leads to. Empty until first saved. */
  board: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** What its `save` gave. It is checked when it is restored. */
  game: { elapsedMs: number };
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
    (!value.predecessor || (isFields(value.predecessor) && isId(value.predecessor.id))) &&
    isFields(value.game) &&
    isWhole(value.game.elapsedMs)
  );
}

export const STORED_GAME: Format<StoredGame> = {
  version: 2,
  check(fields) {
    ensure(isStoredGame(fields));
    return fields;
  },
};

/** A page is the same with and without `index.html`. */
export function plainPlace(place: string): string {
  return place.replace(/^(\S*\/)index\.html?(?= )/, '$1');
}

/** Whether a game has come further than another state of it: by its moves, and then by its clock. */
export function isFurther({ game }: StoredGame, { game: other }: StoredGame): boolean {
  const moves = ({ actions, moves }: Fields): number => [actions ?? moves ?? []].flat().length;
  return (moves(game) - moves(other) || game.elapsedMs - other.elapsedMs) > 0;
}

/** The game that version 1 kept for one place. */
export function oldGameFormat(place: string): Format<StoredGame> {
  return {
    version: 1,
    check({ attributes, id, paused, game }) {
      ensure(typeof attributes === 'string' && typeof id === 'string' && isFields(game));
      const isDaily = typeof game.date === 'string';
      // A flag is no move. Its code, the first of an action's two numbers, leaves 2 when divided by 3.
      const isMove = (code: unknown, at: number): boolean => at % 2 === 0 && Number(code) % 3 !== 2;
      const isBegun = Array.isArray(game.actions) ? game.actions.some(isMove) : !!game.started;
      return STORED_GAME.check({
        // A daily game's id was its date, whatever its level.
        id: isDaily ? `${game.date}-${digest(`${place} ${game.level}`)}` : id,
        attributes,
        paused: !!paused,
        revision: 0,
        changeId: `version-1 ${digest(JSON.stringify(game))}`,
        isGuest: isDaily || game.origin === 'layout',
        fromVersion1: true,
        place: plainPlace(place),
        stage: isBegun ? 'begun' : 'fresh',
        board: '',
        savedAt: 0,
        game,
      });
    },
  };
}
