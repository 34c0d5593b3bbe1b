import { isFields } from '../storage/fields.js';
import { readLink } from '../formats/link.js';
import { gameNumber, nextGameNumber } from '../input.js';
import { dailyMines } from '../solver/daily.js';
import { isOver, isUnderWay, type Status } from '../status.js';
import { finish } from '../work.js';
import { boardAttributes, checkShown, type Configuration } from './configuration.js';
import { gridOf, layoutOf } from './layout.js';
import { defaultStart, levelOf, type Level, type Size } from './levels.js';
import type { BoardOptions, Setup } from './setup.js';
import { challengeSetup, dailySetup } from './special-boards.js';

interface Board {
  setup: Setup;
  status: Status;
}

/** The options of the numbered boards: the host's attributes over the player's settings. */
function numberedOptions(given: Configuration, settings: BoardOptions): BoardOptions {
  const hasSize = given.level ?? given.rows ?? given.columns ?? given.mines;
  const { level, rows, columns, mines } = hasSize ? given : settings;
  const { lives = settings.lives, start = settings.start, game } = given;
  return { level, rows, columns, mines, lives, start, game };
}

/** Decides which board comes next, from the attributes, the settings and what the player asks. */
export class BoardChoice {
  #today: () => string;
  #given: Configuration = {};
  #options: BoardOptions = {};
  #numbered!: Setup;

  /** `today` gives the player's date as YYYY-MM-DD. */
  constructor(today: () => string) {
    this.#today = today;
  }

  /** The numbered board in play or, during any other board, the one before it. */
  get numbered(): Setup {
    return this.#numbered;
  }

  /** Stored settings are checked like attributes, but nobody is there to be told of a bad one. */
  configure(given: Configuration, storedSettings: unknown): void {
    const settings = boardAttributes().read(isFields(storedSettings) ? storedSettings : {});
    this.#given = given;
    this.#options = numberedOptions(given, settings.configuration);
    this.#numbered = checkShown(this.#options);
  }

  /** Call when a board has come into play. */
  follow(setup: Setup): void {
    if (setup.origin !== 'numbered') return;
    this.#numbered = { ...setup, layout: undefined, first: undefined };
  }

  /** The board to begin with: a challenge wins over a layout, and that over the daily board. */
  first(): Setup {
    const { challenge, layout, position, daily, date, level } = this.#given;
    if (challenge) return this.recognise(challengeSetup(readLink(challenge)));
    const setup = checkShown({ ...this.#options, game: this.#numbered.game!, layout, position });
    if (layout || !(daily ?? date)) return setup;
    const board = dailySetup(level ?? setup.level, setup.lives, date ?? this.#today());
    return board.date === this.#today() ? board : { ...board, isOtherDay: true };
  }

  /** Whether the first board is a link's or the daily one, which put a game in play aside. */
  get beginsAsGuest(): boolean {
    const { challenge, layout, daily, date } = this.#given;
    return !!challenge || (!layout && !!(daily ?? date));
  }

  /** Today's daily board is that, with its one try, by whatever link or file it is reached. */
  recognise(setup: Setup): Setup {
    const { layout, lives, msToBeat } = setup;
    const level = levelOf(setup);
    if (setup.origin !== 'layout' || level === 'custom') return setup;
    const mines = finish(dailyMines(level, this.#today()));
    if (layoutOf(gridOf(layout!), mines).join() !== layout!.join()) return setup;
    return { ...dailySetup(level, lives, this.#today()), layout, msToBeat };
  }

  select(number: unknown): Setup {
    return { ...this.#numbered, game: gameNumber(number ?? '') };
  }

  next(): Setup {
    return this.select(nextGameNumber(this.#numbered.game!));
  }

  /** The next board, with other options from the settings. */
  nextWith(options: BoardOptions): Setup {
    return checkShown({ ...options, game: nextGameNumber(this.#numbered.game!) });
  }

  /** The options of another level. The lives stay, and so does a start that the player chose. */
  optionsAt(level: Level, custom?: Size): BoardOptions {
    const { lives, start, level: old } = this.#numbered;
    return {
      level,
      lives,
      ...(start !== defaultStart(old) && { start }),
      ...(level === 'custom' && custom),
    };
  }

  /** The options in use, but for the start. */
  optionsWithSafeStart(): BoardOptions {
    const { level, rows, columns, mines } = this.#numbered;
    return { ...this.optionsAt(level, { rows, columns, mines }), start: 'safe' };
  }

  withSafeStart(): Setup {
    return { ...this.#numbered, start: 'safe' };
  }

  /** Today's board at the level in play; nothing if that is being played already. */
  daily({ setup, status }: Board): Setup | undefined {
    if (setup.date === this.#today() && !isOver(status)) return undefined;
    const { level } = setup.level === 'custom' ? this.#numbered : setup;
    return dailySetup(level, this.#numbered.lives, this.#today());
  }

  /** Today's board in place of an untouched one of another day; else nothing. */
  renewal(board: Board): Setup | undefined {
    const { date, level, lives } = board.setup;
    if (!date || board.status !== 'ready' || date === this.#today()) return undefined;
    if (date === this.#given.date) return undefined;
    return dailySetup(level, lives, this.#today());
  }

  /** An untouched board gives way to today's, where that is wanted. */
  isStale({ setup: { date }, status }: Board): boolean {
    const { daily, date: wanted } = this.#given;
    const wantsDaily = !!(date ?? daily ?? wanted);
    return (
      isOver(status) || (wantsDaily && date !== (wanted ?? this.#today()) && !isUnderWay(status))
    );
  }
}
