import type { CheckedAttributes } from './attribute-reader.js';
import { isStale } from './daily.js';
import type { Entry } from './entry.js';
import type { Choice, DailyAttributes } from './game-kind.js';
import type { GameOnShow } from './game-on-show.js';
import type { Playable } from './playable.js';

/** The game last shown under these attributes, if it can go on. Any older one waits to be asked for. */
function resumable<Game extends Playable>(
  onShow: GameOnShow<Game>,
  text: string,
): Entry<Game> | undefined {
  const stored = onShow.departures.remaining.find(({ attributes }) => attributes === text);
  const isOnShow = stored?.id === onShow.entry?.label.id;
  return isOnShow || stored?.stage === 'over' ? undefined : onShow.slot.restore(stored);
}

/**
 * Shows the game that the host's attributes ask for, and says whether that is another one. The game
 * that it displaces is put aside. Bad attributes leave the game in play, unless there is none or it
 * was only found, and a stored one fits the rest.
 */
export function openGame<Game extends Playable, Options>(
  onShow: GameOnShow<Game>,
  { configuration, text, refusals }: CheckedAttributes<DailyAttributes>,
  choice: Choice<Game['setup'], Options>,
  createFirst: () => Game,
): boolean {
  const { use, entry, slot, stores } = onShow;
  const fits = entry && (!!refusals.length || text === entry.label.attributes);
  const stored = fits && use === 'taken' ? undefined : resumable(onShow, text);
  if (fits && !stored) return false;
  choice.configure(configuration, stores.settings.values);
  const isInUse = entry && use !== 'blank';
  if (isInUse) onShow.save();
  if (stored && !isStale(stored, configuration, onShow.today)) {
    onShow.enter(stored, text);
    return true;
  }
  const game = createFirst();
  const isGuest = choice.beginsAsGuest;
  const next = (isGuest && slot.begunOn(game)) || onShow.newEntry(game, { isGuest });
  if (isInUse) onShow.switchTo(next, 'putsAside', text);
  else onShow.enter(next, text);
  onShow.addRuns(game.setup.runs);
  return true;
}
