import { readLink } from './link.js';
import { gameNumber } from '../input.js';
import type { Choice } from '../play/game-kind.js';
import { seriesOf } from '../records/statistics.js';
import { orRefusal, Refusal } from '../refusal.js';
import { dailyMines } from '../solver/daily.js';
import { isFields, type Fields } from '../storage/fields.js';
import { finish } from '../work.js';
import { checkShown, storedOptions, type Configuration } from './configuration.js';
import { gridOf, layoutOf } from '../board/layout.js';
import { levelOf, LEVELS, type Level } from '../board/levels.js';
import { customSizeIn } from './preferences.js';
import { defaultStart } from '../board/rules.js';
import type { BoardOptions, Setup } from './setup.js';
import { dailySetup } from './special-boards.js';
import { tableOf } from './tables.js';

/**
 * The options of the numbered boards: the host's attributes, and then each stored choice that fits
 * them. A host that names a start or a game has pinned the kind of game.
 */
function numberedOptions(given: Configuration, stored: BoardOptions): BoardOptions {
  const { level, rows, columns, mines, start, logic, guesses, game } = given;
  const lives = given.lives ?? stored.lives;
  let options: BoardOptions = { level, rows, columns, mines, lives, start, logic, guesses, game };
  // Only a trial tells whether a custom size reaches a grade, and that could hold up the page.
  const isTried = (setup: Setup): boolean =>
    setup.logic === 'any' ||
    levelOf(setup) !== 'custom' ||
    (['rows', 'columns', 'mines', 'logic'] as const).every((name) => setup[name] === stored[name]);
  const take = (choice: BoardOptions): void => {
    const setup = orRefusal(() => checkShown({ ...options, ...choice }));
    if (setup instanceof Refusal) return;
    if (('logic' in choice || 'rows' in choice) && !isTried(setup)) return;
    options = { ...options, ...choice };
  };
  if ((level ?? rows ?? columns ?? mines) === undefined) {
    const { level, rows, columns, mines } = stored;
    take({ level, rows, columns, mines });
  }
  if (start) return options;
  if (!game && !logic) take({ logic: stored.logic });
  if (!game && !guesses) take({ guesses: stored.guesses });
  take({ start: stored.start });
  return options;
}

/** The options of the next board like this one, as they are stored: without the defaults. */
export function optionsOf(setup: Setup): BoardOptions {
  const { level, lives, start, logic, guesses, rows, columns, mines } = setup;
  return {
    level,
    lives,
    ...(start !== defaultStart(level, setup) && { start }),
    ...(logic !== 'any' && { logic }),
    ...(guesses !== 'luck' && { guesses }),
    ...(level === 'custom' && { rows, columns, mines }),
  };
}

/** Minesweeper's boards, by the attributes, the settings and what the player asks. */
export class BoardChoice implements Choice<Setup, BoardOptions> {
  readonly dailyLevels = (Object.keys(LEVELS) as Level[]).map((name) => {
    const series = seriesOf(tableOf(dailySetup(name, 0, '')));
    return { name, series, boardStart: series };
  });

  /** The numbered board in play or, during any other board, the one before it. */
  numbered!: Setup;

  #given: Configuration = {};
  #options: BoardOptions = {};

  get number(): number {
    return this.numbered.game!;
  }

  get beginsAsGuest(): boolean {
    const { challenge, layout, daily, date } = this.#given;
    return !!challenge || (!layout && !!(daily ?? date));
  }

  /** Stored settings are checked like attributes, but nobody is there to be told of a bad one. */
  configure(given: Configuration, { board }: Readonly<Fields>): void {
    this.#given = given;
    this.#options = numberedOptions(given, storedOptions(isFields(board) ? board : {}));
    this.numbered = checkShown(this.#options);
  }

  follow(setup: Setup): void {
    if (setup.origin !== 'numbered') return;
    this.numbered = { ...setup, layout: undefined, first: undefined, runs: undefined };
  }

  pick(board: BoardOptions, settings: Readonly<Fields>): Fields {
    this.numbered = checkShown({ ...board, game: this.number });
    return { board, custom: customSizeIn({ board }) ?? customSizeIn(settings) };
  }

  optionsFor(setup: Setup): BoardOptions | undefined {
    const inUse = this.numbered;
    if (setup.origin === 'numbered') {
      return tableOf(setup) === tableOf(inUse) && setup.level === inUse.level
        ? undefined
        : optionsOf(setup);
    }
    const isOtherDaily = setup.date && dailySetup(inUse.level, 0, setup.date).level !== setup.level;
    return isOtherDaily ? this.optionsAt(setup.level) : undefined;
  }

  /** A challenge wins over a layout, and that over the daily board. */
  first(today: string): Setup {
    const { challenge, layout, position, daily, date, level } = this.#given;
    if (challenge) return this.recognise(readLink(challenge), today);
    const setup = checkShown({ ...this.#options, game: this.number, layout, position });
    if (layout || !(daily ?? date)) return setup;
    return dailySetup(level ?? setup.level, setup.lives, date ?? today);
  }

  /** Today's daily board is that, with its one try, by whatever link or file it is reached. */
  recognise(setup: Setup, today: string): Setup {
    const { layout, lives, runs } = setup;
    const level = levelOf(setup);
    if (setup.origin !== 'layout' || level === 'custom') return setup;
    const mines = finish(dailyMines(level, today));
    if (layoutOf(gridOf(layout!), mines).join() !== layout!.join()) return setup;
    return { ...dailySetup(level, lives, today), layout, runs };
  }

  select(number: unknown): Setup {
    return { ...this.numbered, game: gameNumber(number ?? '') };
  }

  numberOf(setup: Setup): [series: string, number: number] | undefined {
    return setup.game ? [tableOf({ ...setup, lives: 0, guesses: 'luck' }), setup.game] : undefined;
  }

  dailyLevelOf(inPlay: Setup): string {
    const { level } = inPlay.level === 'custom' ? this.numbered : inPlay;
    return level === 'custom' ? 'classic' : level;
  }

  daily(
    inPlay: Setup,
    date: string,
    level = this.dailyLevelOf(inPlay),
    lives = (inPlay.date ? inPlay : this.numbered).lives,
  ): Setup {
    return dailySetup(level as Level, lives, date);
  }

  /** The options in use, but for the start. */
  optionsWithSafeStart(): BoardOptions {
    return { ...optionsOf(this.numbered), start: 'safe' };
  }

  /** The options of another level. The lives stay, and so does a kind that the player chose. */
  optionsAt(level: Level): BoardOptions {
    const { lives, start, logic, guesses } = optionsOf(this.numbered);
    return { level, lives, start, logic, guesses };
  }
}
