import { gameNumber, nextGameNumber } from '../input.js';
import { isUnderWay, type Status } from '../status.js';
import type { Configuration } from './configuration.js';
import { LAYOUT_NAMES, type LayoutName } from './layouts.js';
import type { DealSetup } from './setup.js';

interface Game {
  setup: DealSetup;
  status: Status;
}

/** Decides which deal comes next, from the attributes, the settings and what the player asks. */
export class DealChoice {
  #today: () => string;
  #given: Configuration = {};
  #layout: LayoutName = 'flat';
  #number = 1;

  /** `today` gives the player's date as YYYY-MM-DD. */
  constructor(today: () => string) {
    this.#today = today;
  }

  /** The host's layout wins over the one that the player last picked. */
  configure(given: Configuration, storedLayout: unknown): void {
    this.#given = given;
    this.#layout = given.layout ?? LAYOUT_NAMES.find((name) => name === storedLayout) ?? 'flat';
    this.#number = gameNumber(given.game);
  }

  /** Call when a deal has come into play. */
  follow({ layout, game }: DealSetup): void {
    this.#layout = layout;
    this.#number = game ?? this.#number;
  }

  /** Whether the first deal is a daily one, which puts a game in play aside. */
  get beginsAsGuest(): boolean {
    return !!(this.#given.daily ?? this.#given.date);
  }

  first(): DealSetup {
    return this.beginsAsGuest ? this.#ofDay(this.#given.date) : this.select(this.#number);
  }

  select(number: unknown): DealSetup {
    return { layout: this.#layout, game: gameNumber(number ?? '') };
  }

  next(layout = this.#layout): DealSetup {
    return { layout, game: nextGameNumber(this.#number) };
  }

  /** Today's deal of the layout in play; nothing if that is being played already. */
  daily({ setup, status }: Game): DealSetup | undefined {
    return setup.date === this.#today() && status !== 'won' ? undefined : this.#ofDay();
  }

  /** Today's deal in place of an untouched one of another day; else nothing. */
  renewal({ setup: { date }, status }: Game): DealSetup | undefined {
    const isOld = date && date !== this.#today() && date !== this.#given.date;
    return isOld && status === 'ready' ? this.#ofDay() : undefined;
  }

  /** A stored game that is not under way gives way to today's, where that is wanted. */
  isStale({ setup: { date }, status }: Game): boolean {
    const wantsDaily = !!date || this.beginsAsGuest;
    return wantsDaily && date !== (this.#given.date ?? this.#today()) && !isUnderWay(status);
  }

  #ofDay(date = this.#today()): DealSetup {
    const setup = { layout: this.#layout, game: null, date };
    return date === this.#today() ? setup : { ...setup, isOtherDay: true };
  }
}
