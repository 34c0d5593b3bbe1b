import type { CheckedAttributes } from './attribute-reader.js';
import { isStale } from './daily.js';
import type { Entry } from './entry.js';
import type { DailyAttributes } from './game-kind.js';
import type { GameOnShow } from './game-on-show.js';
import type { Playable } from './playable.js';

/** How to begin when no stored game comes back. */
interface Beginning<Game> {
  first(): Game;
  /** The first game is a link's or a daily one. */
  isGuest: boolean;
}

/** The stored game that was begun with these attributes, if the one on show may give way to it. */
function resumable<Game extends Playable>(
  onShow: GameOnShow<Game>,
  text: string,
): Entry<Game> | undefined {
  const entry = onShow.kind === 'empty' ? undefined : onShow.entry;
  const isLeftGuest = entry?.label.isGuest && text !== entry.label.attributes;
  const givesWay = onShow.kind !== 'taken' || entry!.game.status === 'ready' || isLeftGuest;
  const stored = onShow.departures.remaining.find(({ attributes }) => attributes === text);
  return givesWay && stored?.id !== entry?.label.id ? onShow.slot.restore(stored) : undefined;
}

/**
 * Shows the game that the host's attributes ask for, and says whether that is another one. Bad
 * attributes leave the game in play, unless there is none or a stored one fits the rest.
 */
export function openGame<Game extends Playable>(
  onShow: GameOnShow<Game>,
  { configuration, text, refusals }: CheckedAttributes<DailyAttributes>,
  begin: () => Beginning<Game>,
): boolean {
  const stored = resumable(onShow, text);
  const fits =
    onShow.kind !== 'empty' && (!!refusals.length || text === onShow.entry.label.attributes);
  if (fits && !stored) return false;
  const { first, isGuest } = begin();
  if (onShow.isBlank) onShow.clear();
  else if (onShow.kind !== 'empty') onShow.save();
  if (stored && !isStale(stored, configuration, onShow.today)) {
    onShow.enter(stored, text);
    return true;
  }
  const game = first();
  const begun = isGuest ? onShow.slot.begunOn(game) : undefined;
  const entry = begun ?? onShow.newEntry(game, { isGuest });
  if (onShow.kind === 'empty') onShow.enter(entry, text);
  else onShow.switchTo(entry, isGuest ? 'putsAside' : 'leaves', text);
  return true;
}
