import type { Now } from '../stopwatch.js';
import type { Fields } from '../storage/fields.js';
import type { AttributeReader } from './attribute-reader.js';
import type { Playable } from './playable.js';

/** The attributes that every game has to name its first board. */
export interface DailyAttributes {
  daily?: boolean;
  date?: string;
  game?: number;
}

/** A level or a layout, which has one board for each day. */
export interface DailyLevel {
  name: string;
  /** How the names of its tables start. */
  series: string;
  /** With a date after it, the `boardName` of that day's board. */
  boardStart: string;
}

/** Knows a game's boards. `Options` is what a player picks for the numbered ones, such as a level. */
export interface Choice<Setup, Options> {
  /** Of the numbered board in play or, during any other board, of the one before it. */
  readonly number: number;
  /** Whether the first board is a link's or a daily one, which put a game in play aside. */
  readonly beginsAsGuest: boolean;
  /** The host's attributes win over the player's settings. */
  configure(given: DailyAttributes, settings: Readonly<Fields>): void;
  /** A board has come into play. */
  follow(setup: Setup): void;
  /** Puts other options in use, and gives the settings that remember them. */
  pick(options: Options, settings: Readonly<Fields>): Fields;
  /** The options that lead to such a board; nothing if those in use do, or none does. */
  optionsFor(setup: Setup): Options | undefined;
  first(today: string): Setup;
  select(number: unknown): Setup;
  /** Of a numbered board: the same wherever the number can lead to the same mines or deal. */
  numberOf(setup: Setup): [series: string, number: number] | undefined;
  readonly dailyLevels: readonly DailyLevel[];
  /** The name of the daily level that goes with the board in play. */
  dailyLevelOf(inPlay: Setup): string;
  /** The day's board, by default at that level, and with the lives in use. */
  daily(inPlay: Setup, date: string, level?: string, lives?: number): Setup;
  /** The daily board, if that is what a link or a file holds. */
  recognise?(setup: Setup, today: string): Setup;
}

/** What a game supplies to have a session. */
export interface GameKind<Game extends Playable, Options> {
  attributes: AttributeReader<DailyAttributes>;
  choice: Choice<Game['setup'], Options>;
  create(setup: Game['setup'], now: Now): Game;
  /** Refuses what the game's `save` cannot have given. */
  restore(data: unknown, now: Now): Game;
}
