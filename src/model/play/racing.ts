import { Race } from '../race/race.js';
import { racersIn, runsIn } from '../race/run-text.js';
import { PACER, runOf, type Run } from '../race/run.js';
import type { Outcome } from '../records/outcome.js';
import type { Score } from '../records/score.js';
import type { Fields } from '../storage/fields.js';
import { courseOf, type Entry } from './entry.js';
import type { Playable } from './playable.js';

/** The name last saved or typed. */
export const playersName = ({ name }: Readonly<Fields>): string =>
  typeof name === 'string' ? name : '';

/** How a game stands against others on its board. The player's run is their first game on it. */
export class Racing extends Race {
  /** A link has brought runs. */
  readonly isRace: boolean;
  /** The game itself comes first. There are none if it would be alone. */
  readonly lanes: Run[];
  /** The player's run, where that was an earlier game, and a link has just led back to its board. */
  readonly revisited?: Outcome;

  constructor(entry: Entry<Playable>, settings: Readonly<Fields>, best?: Score) {
    const { game, label, earlier } = entry;
    const course = courseOf(entry);
    const racers = racersIn(game.setup.runs);
    super(runOf(earlier ?? course, playersName(settings)), racers);
    this.isRace = racers.length > 0;
    if (this.isRace && game.status === 'ready' && !label.restartedOn) this.revisited = earlier;
    const ownBest = settings.racesBest === true && best && !game.isUnrated;
    const pacer =
      runsIn(game.setup.runs).find(({ id }) => id === PACER) ??
      (ownBest ? { ...runOf(best), id: PACER } : []);
    const others = this.rivals.concat(pacer);
    this.lanes = others.length ? [runOf(course), ...others] : [];
  }
}
