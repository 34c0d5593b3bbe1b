/* Version 1 kept one document of all records, and one game for each slot. */
import type { Backend } from '../storage/backend.js';
import { digest } from '../storage/digest.js';
import { ensure, isFields, parseFields, type Fields } from '../storage/fields.js';
import { plainSlot } from '../storage/plain-slot.js';
import { UNBOUNDED } from '../storage/unbounded.js';
import type { Format, Listed } from '../storage/versioned-store.js';

/** It kept a time only when Save was pressed. */
export const OLD_TIME = { saved: true, ...UNBOUNDED };

function upgradedGame({ attributes, id, paused, game }: Fields, slot: string): Fields {
  ensure(typeof id === 'string' && isFields(game));
  const isDaily = typeof game.date === 'string';
  // A flag is no move. Its code, the first of an action's two numbers, leaves 2 when divided by 3.
  const isMove = (code: unknown, at: number): boolean => at % 2 === 0 && Number(code) % 3 !== 2;
  const isBegun = Array.isArray(game.actions) ? game.actions.some(isMove) : !!game.started;
  return {
    // A daily game's id was its date, whatever its level.
    id: isDaily ? `${game.date}-${digest(`${slot} ${game.level}`)}` : id,
    attributes,
    paused: !!paused,
    revision: 0,
    changeId: `version-1 ${digest(JSON.stringify(game))}`,
    isGuest: isDaily || game.origin === 'layout',
    ...UNBOUNDED,
    place: plainSlot(slot),
    stage: isBegun ? 'begun' : 'fresh',
    board: '',
    savedAt: 0,
    game,
  };
}

/** The games of all slots, in today's `format`. */
export function oldGames<Game>(
  { documents, scope }: Backend,
  format: Format<Game>,
): Listed<Game>[] {
  const start = `${scope}game:`;
  return documents.all(start, (fields, name) => {
    const slot = String(parseFields(`{"slot":${name.slice(start.length)}}`)?.slot);
    return format(upgradedGame(fields, slot), name);
  });
}

type Saved = { elapsedMs: number };

/** It counted no revisions, so two copies of a game compare by their moves, and then their clocks. */
export function isFurther(game: Saved, other: Saved): boolean {
  const moves = ({ actions, moves }: Fields): number => [actions ?? moves ?? []].flat().length;
  return (moves(game) - moves(other) || game.elapsedMs - other.elapsedMs) > 0;
}
