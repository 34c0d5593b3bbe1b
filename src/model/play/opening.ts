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

/** The game last shown under these attributes, if it can go on. Any older one waits to be asked for. */
function resumable<Game extends Playable>(
  onShow: GameOnShow<Game>,
  text: string,
): Entry<Game> | undefined {
  const stored = onShow.departures.remaining.find(({ attributes }) => attributes === text);
  const isOnShow = onShow.kind !== 'empty' && stored?.id === onShow.entry.label.id;
  return isOnShow || stored?.stage === 'over' ? undefined : onShow.slot.restore(stored);
}

/**
 * Shows the game that the host's attributes ask for, and says whether that is another one. The game
 * that it displaces is put aside. Bad attributes leave the game in play, unless there is none or it
 * was only found, and a stored one fits the rest.
 */
export function openGame<Game extends Playable>(
  onShow: GameOnShow<Game>,
  { configuration, text, refusals }: CheckedAttributes<DailyAttributes>,
  begin: () => Beginning<Game>,
): boolean {
  const fits =
    onShow.kind !== 'empty' && (!!refusals.length || text === onShow.entry.label.attributes);
  const stored = fits && onShow.kind === 'taken' ? undefined : resumable(onShow, text);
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
  else onShow.switchTo(entry, 'putsAside', text);
  onShow.addRuns(game.setup.runs);
  return true;
}
