import { gameNumber, nextGameNumber } from '../../model/input.js';
import {
  BOARD_ATTRIBUTES,
  checkConfiguration,
  checkShown,
  firstSetup,
  numberedOptions,
  type BoardAttribute,
  type Configuration,
} from '../../model/mines/configuration.js';
import { MOST_LIVES } from '../../model/mines/levels.js';
import { Minesweeper } from '../../model/mines/minesweeper.js';
import type { BoardOptions, Setup } from '../../model/mines/setup.js';
import { dailySetup, easySetup } from '../../model/mines/special-boards.js';
import { tableOf } from '../../model/mines/tables.js';
import type { Refusal } from '../../model/refusal.js';
import { isOver, isUnderWay } from '../../model/status.js';
import { dateText } from '../../model/time-text.js';
import type { Slot } from '../common/ledger.js';
import type { MinesShell } from './types.js';

type Attributes = Partial<Record<BoardAttribute, unknown>>;

const today = (): string => dateText(new Date());

/** Decides which board comes next, from the attributes, the settings and what the player asks. */
export class Dealer {
  /** The numbered board in play or, during any other board, the one before it. */
  numbered!: Setup;

  #shell: MinesShell;
  #onBegin: () => void;
  #given?: Attributes;
  #good: Configuration = {};

  constructor(shell: MinesShell, onBegin: () => void) {
    this.#shell = shell;
    this.#onBegin = onBegin;
  }

  /** Begins a new game if the attributes have changed, and are good. */
  configure(host: Attributes): void {
    const shell = this.#shell;
    const old = this.#given;
    const changed = (name: BoardAttribute): boolean => !old || host[name] !== old[name];
    if (!shell.isArriving && !BOARD_ATTRIBUTES.some(changed)) return;
    this.#given = Object.fromEntries(BOARD_ATTRIBUTES.map((name) => [name, host[name]]));

    const wasGood = this.#good;
    const refusals: Refusal[] = [];
    const given = checkConfiguration(this.#given, (name, refusal) => {
      // A value also turns bad when the size that it depends on changes.
      if (changed(name) || name in wasGood) refusals.push(refusal);
    });
    this.#good = given;
    const attributes = JSON.stringify(given);
    const slot = shell.load(attributes);
    const keepsGame = shell.game && (refusals.length || attributes === shell.attributes);
    if (slot || !keepsGame) {
      const options = numberedOptions(given, this.#settings());
      shell.attributes = attributes;
      this.numbered = checkShown(options);
      if (slot && !this.#isStale(slot.game)) this.#begin(slot.game, slot);
      else this.deal(firstSetup(given, { ...options, game: this.numbered.game! }, today()));
    }
    for (const refusal of refusals) shell.report(refusal);
  }

  deal(setup: Setup): void {
    const shell = this.#shell;
    shell.leave();
    this.#begin(new Minesweeper({ now: shell.clock.now }, setup));
  }

  restart(): void {
    const { game } = this.#shell;
    this.#shell.leave();
    game.restart();
    this.#begin(game);
  }

  select(number: unknown): void {
    const game = gameNumber(number ?? '');
    this.deal({ ...this.numbered, game });
  }

  next(): void {
    this.select(nextGameNumber(this.numbered.game!));
  }

  /** Goes on with other options, from the settings. */
  change(options: BoardOptions): void {
    this.numbered = checkShown({ ...options, game: this.numbered.game! });
    this.next();
  }

  easy(): void {
    this.deal(easySetup(this.#shell.game.setup));
  }

  daily(): void {
    const { game } = this.#shell;
    const { level } = game.setup.level === 'custom' ? this.numbered : game.setup;
    const isInPlay = game.setup.date === today() && !isOver(game.status);
    if (!isInPlay) this.deal(dailySetup(level, this.numbered.lives, today()));
  }

  /** Stored settings are checked like attributes, but nobody is there to be told of a bad one. */
  #settings(): BoardOptions {
    return checkConfiguration({ ...(this.#shell.ledger.settings.board as object) }, () => {});
  }

  /** An untouched board gives way to today's, where that is wanted. */
  #isStale({ setup: { date }, status }: Minesweeper): boolean {
    const wantsDaily = !!date || !!this.#good.daily;
    return isOver(status) || (wantsDaily && date !== today() && !isUnderWay(status));
  }

  /** Only the first try at a daily board counts, with however many lives. */
  wasTried(setup: Setup): boolean {
    const { results } = this.#shell.ledger.book.read();
    for (let lives = 0; lives <= MOST_LIVES; lives++) {
      if (results.get(tableOf({ ...setup, lives }))?.has(setup.date!)) return true;
    }
    return false;
  }

  #begin(game: Minesweeper, slot?: Partial<Slot>): void {
    const { setup } = game;
    if (setup.origin === 'numbered')
      this.numbered = { ...setup, layout: undefined, first: undefined };
    // A daily game is counted under its date.
    this.#shell.begin(game, setup.date ? { ...slot, id: setup.date } : slot);
    this.#onBegin();
  }
}
