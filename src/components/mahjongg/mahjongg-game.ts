import { html, LitElement, type TemplateResult } from 'lit';
import gameStyles from '../../../styles/game.css';
import { checkOptions } from '../../model/input.js';
import type { OwnLayout } from '../../model/mahjongg/collection.js';
import type { LayoutName } from '../../model/mahjongg/layouts.js';
import { readDealLink } from '../../model/mahjongg/link.js';
import type { Mahjongg, MahjonggState } from '../../model/mahjongg/mahjongg.js';
import type { Spot } from '../../model/mahjongg/shape.js';
import { lastMoveOf, mahjonggSession, redoMove, undoMove } from '../../model/mahjongg/session.js';
import type { MahjonggMove } from '../../model/mahjongg/snapshot.js';
import type { RecordsFile } from '../../model/records/record-files.js';
import { isOver } from '../../model/status.js';
import type { Phrase } from '../../text/phrase.js';
import { browserWorld, Driver } from '../host/driver.js';
import type { GameEvents } from '../host/host-events.js';
import { SlicedTask } from '../host/sliced-task.js';
import { numberOrText } from '../dom/number-attribute.js';
import type { Control } from '../controls/controls.js';
import type { Theme } from '../controls/themes.js';
import { Announcer } from '../shell/announcer.js';
import { Dialogs } from '../shell/dialogs.js';
import { Look } from '../shell/look.js';
import { ScoreList } from '../shell/score-list.js';
import { Screen } from '../shell/screen.js';
import { Sharing } from '../shell/sharing.js';
import { piece } from '../shell/piece.js';
import {
  AFTER_A_WIN,
  atADeadEnd,
  HIDDEN,
  mahjonggControls,
  toolbarOf,
  toolsOf,
  type Command,
} from './controls.js';
import { mahjonggFacts, takesLinks } from './facts.js';
import { Geometry } from './geometry.js';
import { mahjonggHelp, rulesOf } from './help.js';
import { LayoutPicker } from './layout-picker.js';
import type { MahjonggBoard, TilesView } from './mahjongg-board.js';
import { spotName, tileName } from './names.js';
import { statusReadings } from './readings.js';
import type { MahjonggSettings, TileLook } from './settings-dialog.js';
import type { MahjonggKey } from './types.js';
import { deadEndText, tipFor, wayOut } from './tips.js';

const LEGIBLE_TILE_PX = 28;
const HINTS = { winnable: 'hintPair', lost: 'unwinnable', unsure: 'hintUnsure' } as const;

/**
 * A whole game of Mahjongg solitaire.
 *
 * @tag mahjongg-game
 *
 * @fires mahjongg-ready - A deal is ready, new or resumed.
 * @fires mahjongg-move - A pair, an undo, a redo or a shuffle changed the board.
 * @fires mahjongg-end - The game was won, or no pair is left.
 * @fires mahjongg-score-saved - A time was saved.
 * @fires mahjongg-records-change - The records changed, here or in another tab.
 * @fires mahjongg-error - Bad input, or storage that fails.
 *
 * @slot links - One small control of your own, at the start of the toolbar.
 * @slot won - Your own content in the end dialog after a win.
 * @slot lost - The same after a loss.
 *
 * @csspart frame - The panel that holds everything.
 * @csspart backdrop - The picture behind the game.
 * @csspart toolbar - The row of controls.
 * @csspart status - The line of counters.
 * @csspart board - The box that holds the tiles.
 * @csspart race - The lanes of a race.
 * @csspart dialog - Each dialog.
 *
 * @cssprop --mines-accent - The colour of main buttons, pressed controls and the focus ring.
 * @cssprop --mines-background - The colour of the frame.
 * @cssprop --mines-text - The colour of text and icons.
 * @cssprop --mines-covered - The colour of the picture behind the game.
 * @cssprop --mines-font - The font family.
 * @cssprop --mines-radius - The corner radius of the frame; the other corners follow it.
 */
export class MahjonggGame extends LitElement {
  static override styles = gameStyles;
  static override properties = {
    game: { converter: numberOrText },
    layout: {},
    daily: { type: Boolean },
    date: {},
    challenge: {},
    shareUrl: { attribute: 'share-url' },
    theme: {},
    storageKey: { attribute: 'storage-key' },
    saveKey: { attribute: 'save-key' },
    hide: {},
    messages: { attribute: false },
    marks: { state: true },
    ownLayouts: { attribute: false },
  };

  /** The deal to begin with, 1 to 5000. Random by default. */
  declare game?: number | null;
  /** A built-in layout's name, `flat` by default, or a picture of one of your own. */
  declare layout?: LayoutName | (string & {}) | null;
  /** Begins with today's deal for the layout. */
  declare daily?: boolean;
  /** `YYYY-MM-DD`: begins with that day's deal for the layout. */
  declare date?: string | null;
  /** The text after the `#` of a shared link. */
  declare challenge?: string | null;
  /** The address that a shared result ends with. One that ends in `#mahjongg` or `#` gets the race. */
  declare shareUrl?: string | null;
  /** `auto` (default), `light`, `dark`, `classic` or `text`. */
  declare theme?: Theme | null;
  /** Elements with one key share scores and settings. `none` keeps nothing. */
  declare storageKey?: string | null;
  /** Names the game in play, in place of the page's path and the element's `id`. */
  declare saveKey?: string | null;
  /** The controls to leave out, parted by spaces, or `all`. */
  declare hide?: string | null;
  /** Your own words, by the keys of `locales/en.js`, laid over the language in use. */
  declare messages?: Readonly<Record<string, Phrase | undefined>> | null;

  /** @internal Those that the standalone page keeps. */
  declare ownLayouts?: readonly OwnLayout[];

  /** What the last action left to show on the board. */
  declare private marks?: Pick<TilesView, 'hinted' | 'blocked' | 'taken'>;

  #facts = mahjonggFacts(this);
  #session = mahjonggSession(browserWorld(this, (): boolean => this.#screen.isCovered));
  #look = new Look(this, this.#session, this.#facts.english);
  #announcer = new Announcer(this, this.#look);
  #scores = new ScoreList(this, this.#session);
  #dialogs = new Dialogs(this, this.#session, this.#scores);
  #sharing = new Sharing(this.#facts, this.#look, this.#announcer, this.#dialogs);
  #screen: Screen<Mahjongg, MahjonggKey> = new Screen(
    this,
    this.#session,
    { ...this.#facts, help: (t) => mahjonggHelp(t, this.#geometry) },
    {
      ...{ look: this.#look, announcer: this.#announcer },
      ...{ dialogs: this.#dialogs, scores: this.#scores, sharing: this.#sharing },
    },
  );
  #picker = new LayoutPicker(this, this.#session);
  #advising = new SlicedTask(this.#session.report, this);
  #driver = new Driver(this, this.#session, {
    prefix: this.#facts.prefix,
    readers: { ...this.#look.readers, shareUrl: this.#sharing.page.read },
    state: () => this.#session.game.state,
    intents: {
      ...this.#screen.intents,
      'game-command': (name: Command) => this.#commands[name](),
      'layout-pick': this.#picker.pick,
    },
  });

  #commands: Record<Command, () => void> = {
    ...this.#screen.commands,
    ...this.#screen.gameCommands,
    hint: () => this.#hint(),
    undo: () => this.#session.play(undoMove),
    redo: () => this.#session.play(redoMove),
    shuffle: () => this.#shuffle(),
    layout: () => {
      this.#dialogs.open('layout');
      this.#picker.read().catch(this.#session.report);
    },
    nextLayout: () => this.#picker.goOn().catch(this.#session.report),
    closeHint: () => this.#closeHint(),
  };

  constructor() {
    super();
    this.#session.subscribe((event) => {
      if (event.type === 'begin') this.#onBegin();
      if (event.type === 'move') this.#onMove(event.move);
      if (event.type === 'end') this.#onEnd();
    });
  }

  /** A snapshot of the game in play. */
  get state(): MahjonggState {
    this.#driver.read();
    return this.#session.game.state;
  }

  /** The theme on show: yours, or the one that the player has picked since. */
  get themeInUse(): Theme {
    this.#driver.read();
    return this.#look.theme;
  }

  /** Selects a free tile, or takes it together with its selected match. Without `layer`, the top one. */
  select(row: number, column: number, layer?: number): void {
    this.#driver.run(() => this.#select(row, column, layer));
  }

  /** Marks a pair that can be taken. */
  hint(): void {
    this.#driver.run(this.#commands.hint);
  }

  /** Takes back the last pair or shuffle. */
  undo(): void {
    this.#driver.run(this.#commands.undo);
  }

  /** Takes again what `undo` took back. */
  redo(): void {
    this.#driver.run(this.#commands.redo);
  }

  /** Lays the remaining tiles anew, so that the game can be won. */
  shuffle(): void {
    this.#driver.run(this.#commands.shuffle);
  }

  /** Plays the same deal again. */
  restart(): void {
    this.#driver.run(() => this.#session.restart());
  }

  /** Goes on to the next deal. */
  newGame(): void {
    this.#driver.run(this.#commands.new);
  }

  /** Goes to a numbered deal, 1 to 5000. */
  selectGame(number: number): void {
    this.#driver.run(() => this.#session.selectGame(number));
  }

  /** Stops the clock and hides the tiles. */
  pause(): void {
    this.#driver.run(() => this.#screen.setPaused(true));
  }

  /** Ends a pause. */
  resume(): void {
    this.#driver.run(() => this.#screen.setPaused(false));
  }

  /** Puts the game in play aside for the deal of a link. */
  openBoard(board: { challenge: string }): void {
    this.#driver.run(() => this.#session.visit(readDealLink(checkOptions(board).challenge)));
  }

  /** Opens the Daily dialog, with today's deals and the calendar. */
  openDaily(): void {
    this.#driver.run(this.#commands.daily);
  }

  /** Puts the focus on the board. */
  override focus(): void {
    if (this.hasUpdated) this.#board.focus();
  }

  /** The object that Export JSON writes. It rejects while the records cannot be read. */
  exportRecords(): Promise<RecordsFile> {
    this.#driver.run();
    return this.#scores.export();
  }

  /** Merges such an object, or its JSON text. Bad data fires the error event and adds nothing. */
  importRecords(data: unknown): Promise<{ added: number }> {
    this.#driver.run();
    return this.#scores.import(data);
  }

  get #board(): MahjonggBoard {
    return this.renderRoot.querySelector<MahjonggBoard>('mahjongg-board')!;
  }

  get #geometry(): Geometry {
    return new Geometry(this.#session.game.pile, this.#look.fit.turned);
  }

  get #tileLook(): TileLook {
    const { dimsBlocked, showsIndices } = this.#session.settings.values;
    return { dimsBlocked: dimsBlocked !== false, showsIndices: showsIndices !== false };
  }

  #select(row: number, column: number, layer?: number): void {
    const { t } = this.#look;
    this.#session.play((game) => {
      const { tiles } = game;
      const place = game.placeAt(row, column, layer);
      const outcome = game.choose(place);
      if (outcome === 'nothing') return undefined;
      if (outcome === 'pair') return lastMoveOf(game, tiles);
      this.marks = {
        hinted: this.marks?.hinted,
        blocked: outcome === 'blocked' ? place : undefined,
      };
      if (outcome === 'blocked') {
        this.#announcer.sound('miss');
        return void this.#announcer.show((t) => t(rulesOf(this.#geometry).blocked));
      }
      this.#announcer.clear();
      this.#announcer.say(t(outcome, { tile: tileName(t, tiles.get(place)!.tile) }));
      return 'note';
    });
  }

  #shuffle(): void {
    this.#session.play((game) => {
      if (game.shuffle()) return { action: 'shuffle' };
      if (game.canShuffle) this.#announcer.show((t) => t('noShuffle'));
    });
  }

  #hint(): void {
    const { game } = this.#session;
    if (!game.takesMoves || this.#advising.busy) return;
    this.#session.takeHelp('hint');
    // The hint is open from now on, so that Escape can also call off the search.
    this.marks = { hinted: [] };
    this.#advising.run(game.advise(), ({ pair, outlook }) => {
      const { t } = this.#look;
      const tiles = pair.map((place) => game.tiles.get(place)!);
      const spots = tiles.map((tile) => spotName(t, tile, this.#geometry));
      this.marks = { hinted: pair };
      const isStuck = outlook === 'lost' && !game.shuffleCanWin;
      this.#announcer.show((t) => t(isStuck ? 'noShuffle' : HINTS[outlook]));
      this.#announcer.say(`${tileName(t, tiles[0].tile)}: ${spots.join('; ')}`);
    });
  }

  #closeHint(): void {
    this.#advising.cancel();
    this.marks = undefined;
    this.#announcer.clear();
  }

  #onBegin(): void {
    this.#advising.cancel();
    this.marks = undefined;
    this.#driver.emit('ready');
    this.#screen.introduce();
  }

  #onMove(move: MahjonggMove): void {
    const { status, tiles } = this.#session.game;
    this.#advising.cancel();
    this.marks = { taken: move.tiles };
    this.#announcer.say(this.#look.t('tilesLeft', { count: tiles.size }));
    if (!isOver(status)) this.#announcer.sound(move.tiles ? 'mark' : 'move');
    this.#driver.emit('move', structuredClone(move));
  }

  #onEnd(): void {
    this.#screen.conclude(deadEndText(this.#look, this.#session.game));
    this.#driver.emit('end');
  }

  #onPress = ({ detail: { row, column, layer } }: CustomEvent<Spot>): void =>
    this.#driver.press(() => this.#select(row, column, layer));

  protected override getUpdateComplete(): Promise<boolean> {
    return this.#driver.settle(
      () => super.getUpdateComplete(),
      () => [this.#advising],
    );
  }

  protected override willUpdate(): void {
    this.#driver.read();
  }

  #renderBoard(): TemplateResult {
    const { t, theme } = this.#look;
    const { status, pile, tiles, selected } = this.#session.game;
    const view: TilesView = {
      ...(status !== 'paused' && this.marks),
      ...{ t, pile, tiles, selected },
      isTurned: this.#look.fit.turned,
      asText: theme === 'text',
      ...this.#tileLook,
      faceDown: status === 'paused',
    };
    return html`<mahjongg-board
      slot="board"
      part="board"
      .view=${view}
      @board-intent=${this.#onPress}
      @keydown=${this.#screen.statusKey(statusReadings(t, this.#session.game, this.ownLayouts))}
    ></mahjongg-board>`;
  }

  #renderDialog(): TemplateResult | undefined {
    const { modal } = this.#dialogs;
    const { t, choices } = this.#look;
    const look = { ...choices, ...this.#tileLook };
    if (modal === 'settings')
      return piece<MahjonggSettings>('mahjongg-settings-dialog', { t, look });
    if (modal === 'layout') return this.#picker.render(t);
  }

  protected override render(): TemplateResult {
    const { controlState } = this.#screen;
    const { game, hasUnfinished } = this.#session;
    const { t, fit } = this.#look;
    const { canUndo, canRedo, pile } = game;
    const canShuffle = game.canShuffle && (game.status !== 'lost' || game.shuffleCanWin);
    // The flat game is played from the ends of its rows, so it stays as it is.
    const turning = { canTurn: pile.isLayered, turned: new Geometry(pile, true).size };
    const canShare = isOver(game.status) || takesLinks(this.#sharing.page);
    const controls = mahjonggControls(t, {
      ...controlState,
      canUndo,
      canRedo,
      canShuffle,
      canShare,
    });
    const pick = (names: Command[]): Control[] => this.#look.pick(controls, names);
    const won = game.status === 'won';
    const way = game.status === 'lost' && wayOut(this.#look, game);
    return this.#screen.render({
      shape: { ...new Geometry(pile).size, ...turning, least: 1, legible: LEGIBLE_TILE_PX },
      controls,
      toolbar: pick(toolbarOf(hasUnfinished)),
      tools: pick(toolsOf(isOver(game.status), fit.wantsZoom)),
      hiddenButtons: pick(HIDDEN),
      escape: this.marks?.hinted ? controls.closeHint : undefined,
      readings: statusReadings(t, game, this.ownLayouts),
      picker: pick(['layout'])[0],
      tip: tipFor(this.#look, this.#session, this.#screen),
      pieces: this.#renderBoard(),
      dialog: this.#renderDialog(),
      end: () => ({
        heading: won ? undefined : t('noMoves'),
        note: this.#announcer.shown || (way ? t(way) : ''),
        offer: won ? pick(['nextLayout'])[0] : undefined,
        controls: pick(won ? AFTER_A_WIN : atADeadEnd(canShuffle)),
      }),
    });
  }
}

type MahjonggEvents = GameEvents<'mahjongg', MahjonggState, MahjonggMove>;

declare global {
  interface HTMLElementTagNameMap {
    'mahjongg-game': MahjonggGame;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's own
  interface GlobalEventHandlersEventMap extends MahjonggEvents {}
}
