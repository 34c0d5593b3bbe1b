import type { Score } from '../../model/records/score.js';
import type { Phrase } from '../../text/phrase.js';
import type { Translator } from '../../text/translator.js';
import type { Control, Offer } from '../controls/controls.js';
import type { Bars, Shape } from '../frame/fit.js';
import type { Help, KeyLine } from '../dialogs/help-dialog.js';
import type { Figure, Reading } from '../controls/readings.js';
import type { Playable } from '../../model/play/playable.js';
import type { PageAddress } from '../dom/page-address.js';

/** What never changes about a game's screen. */
export interface GameFacts<Game extends Playable, Key extends string> {
  /** Of its tags and events. */
  prefix: string;
  english: Record<Key, Phrase>;
  product: NoInfer<Key>;
  /** Our own SVG. */
  backdrop: string;
  /** Such as "Game 42". */
  nameBoard(t: Translator<Key>, setup: Game['setup']): string;
  /** Its kind, or how far it has come. */
  describe(t: Translator<Key>, game: Game): string;
  nameTable(t: Translator<Key>, table: string): string;
  /** A level or layout that has a daily board. */
  nameLevel(t: Translator<Key>, level: string): string;
  /** Where a shared game leads. */
  linkTo(page: PageAddress, setup: Game['setup'], runs: string): string | undefined;
  help(t: Translator<Key>, game: Game): Help;
  /** By the key of a refusal, the command that gets round it. */
  remedies?: Record<string, string>;
  figures?(t: Translator<Key>, score: Partial<Score>): Figure[];
}

/** What a game puts into its end dialog. */
export interface EndView {
  /** In place of “You won!” or “You lost”. */
  heading?: string;
  note?: unknown;
  offer?: Offer;
  areFiguresOpen?: boolean;
  /** An element for the slot `figures`. */
  figures?: unknown;
  /** The main one first, and then the one that stands beside it. */
  controls: Control[];
  panBoard?(): void;
}

/** What a game puts on its screen now. The lists of controls are without the hidden ones. */
export interface GameView {
  shape: Shape;
  controls: Record<string, Control>;
  toolbar: Control[];
  tools: Control[];
  hiddenButtons: Control[];
  /** What Escape presses, in place of closing the end dialog. */
  escape?: Control;
  readings: Reading[];
  picker?: Control;
  /** Stands between the counters. */
  face?: unknown;
  tip: string;
  /** The result in a line, with what there is to say of a daily board. Asked only in Quick play. */
  resultLine?(dailyNews?: string): unknown;
  /** The board, and whatever else the game has in the frame's slots. */
  pieces: unknown;
  /** A bar in place of the tools. The game in play is then out of sight, with its offers. */
  replay?: { bar: unknown; bars: Partial<Bars> };
  /** Asked only while the end dialog is open. */
  end(): EndView;
  /** The game's own modal dialog, if one is open. */
  dialog?: unknown;
  /** What the game adds to Help and to Scores. */
  helpPictures?: unknown;
  helpKeys?: KeyLine[];
  charts?: unknown;
  /** Scores shows a list of the game's own in place of the times. */
  hidesTimes?: boolean;
}
