import { html, LitElement, nothing, type TemplateResult } from 'lit';
import backdrop from '../../../styles/art/mahjongg-backdrop.svg';
import { dealAttributes } from '../../model/mahjongg/configuration.js';
import { DealChoice } from '../../model/mahjongg/deal-choice.js';
import type { LayoutName } from '../../model/mahjongg/layouts.js';
import { Mahjongg, type MahjonggState } from '../../model/mahjongg/mahjongg.js';
import type { Spot } from '../../model/mahjongg/pile.js';
import type { DealSetup } from '../../model/mahjongg/setup.js';
import type { PlacedTile } from '../../model/mahjongg/snapshot.js';
import { CurrentGame, type Opening } from '../../model/play/current-game.js';
import type { RecordsFile } from '../../model/records/record-files.js';
import { isBestTime } from '../../model/records/standing.js';
import type { Refusal } from '../../model/refusal.js';
import { isOver, isUnderWay } from '../../model/status.js';
import { endingText } from '../../text/ending-text.js';
import { MAHJONGG_TEXT } from '../../text/mahjongg.js';
import type { Phrase } from '../../text/phrase.js';
import { AccessKeys } from '../controllers/access-keys.js';
import { Announcer, type Offer } from '../controllers/announcer.js';
import { Autosave } from '../controllers/autosave.js';
import { Clock } from '../controllers/clock.js';
import { Ending } from '../controllers/ending.js';
import { ErrorBoundary } from '../controllers/error-boundary.js';
import { FocusKeeper } from '../controllers/focus-keeper.js';
import { HiddenControls } from '../controllers/hidden-controls.js';
import { HostEvents, type GameEvents } from '../controllers/host-events.js';
import { Localize } from '../controllers/localize.js';
import { Midnight } from '../controllers/midnight.js';
import { OpenDialog } from '../controllers/open-dialog.js';
import { Place } from '../controllers/place.js';
import { PressGuard } from '../controllers/press-guard.js';
import { ScoreList } from '../controllers/score-list.js';
import { allDone, SlicedTask } from '../controllers/sliced-task.js';
import { BrowserStorage } from '../controllers/storage.js';
import { Subscription } from '../controllers/subscription.js';
import { ThemeChoice, type Theme } from '../controllers/theme.js';
import { Visibility } from '../controllers/visibility.js';
import { childrenDrawn } from '../dom/children-drawn.js';
import { hasFocus } from '../dom/focus.js';
import { leaveFullScreen, toggleFullScreen } from '../dom/full-screen.js';
import { newId } from '../dom/ids.js';
import { numberOrText } from '../dom/number-attribute.js';
import type { Obstacles } from '../dom/placement.js';
import { playSound, type Sound } from '../dom/sounds.js';
import { today } from '../dom/today.js';
import { ZOOM_STEP } from '../dom/viewport.js';
import { CLOSE_RESULT, type Control, type Controls } from '../elements/controls.js';
import type { Confetti } from '../elements/confetti.js';
import type { Fit } from '../elements/fit.js';
import { barsFor, USUAL_FIT } from '../elements/frame.js';
import { slipOf, type Slip } from '../elements/slips.js';
import { GAME_STYLES } from '../elements/styles.js';
import type { Unfinished } from '../elements/unfinished-dialog.js';
import {
  AFTER_A_WIN,
  AT_A_DEAD_END,
  HIDDEN,
  mahjonggControls,
  toolbarOf,
  toolsOf,
  type Command,
} from './controls.js';
import { sizeOf } from './geometry.js';
import { mahjonggHelp } from './help.js';
import type { MahjonggBoard, TilesView } from './mahjongg-board.js';
import { layoutName, nameDeal, nameTable, spotName, tileName } from './names.js';
import { statusReadings } from './readings.js';
import type { TileLook } from './settings-dialog.js';
import type { MahjonggTranslator } from './types.js';

const LEGIBLE_TILE_PX = 28;
const HINTS = { winnable: 'hintPair', lost: 'unwinnable', unsure: 'hintUnsure' } as const;

type Dialog =
  'select' | 'scores' | 'settings' | 'layout' | 'help' | 'about' | 'unfinished' | 'restart';

export interface MahjonggMove {
  /** A redo is reported as the action that it repeats. */
  action: 'pair' | 'undo' | 'shuffle';
  /** Of a pair, the two that were taken. */
  tiles?: PlacedTile[];
}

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
 * @slot won - Your own content in the end dialog after a win.
 * @slot lost - The same after a loss.
 *
 * @csspart frame - The panel that holds everything.
 * @csspart backdrop - The picture behind the game.
 * @csspart toolbar - The row of controls.
 * @csspart status - The line of counters.
 * @csspart board - The box that holds the tiles.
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
  static override styles = GAME_STYLES;
  static override properties = {
    game: { converter: numberOrText },
    layout: {},
    daily: { type: Boolean },
    date: {},
    theme: {},
    storageKey: { attribute: 'storage-key' },
    saveKey: { attribute: 'save-key' },
    hide: {},
    messages: { attribute: false },
    marks: { state: true },
    fit: { state: true },
  };

  /** The deal to begin with, 1 to 5000. Random by default. */
  declare game?: number | null;
  /** `flat` (default), `turtle`, `pebble`, `kite`, `lantern`, `bridge`, `butterfly`, `pagoda` or `mountain`. */
  declare layout?: LayoutName | null;
  /** Begins with today's deal for the layout. */
  declare daily?: boolean;
  /** `YYYY-MM-DD`: begins with that day's deal for the layout. */
  declare date?: string | null;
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

  /** What the last action left to show on the board. */
  declare private marks?: Pick<TilesView, 'hinted' | 'blocked' | 'taken'>;
  declare private fit: Fit;

  #localize = new Localize(this, MAHJONGG_TEXT);
  #events = new HostEvents(this, 'mahjongg');
  #announcer = new Announcer<Command>(this);
  #errors = new ErrorBoundary(this, (refusal) => this.#showRefusal(refusal));
  #storage = new BrowserStorage(this, {
    report: this.#errors.report,
    onGames: () => this.#errors.attempt(() => this.#catchUp(true)),
    onRecords: () => this.#emit('records-change'),
  });
  #place = new Place(this);
  #theme = new ThemeChoice(this, () => this.#storage.stores.settings.values.theme);
  #hidden = new HiddenControls(this.#errors.report);
  #dialog = new OpenDialog<Dialog>(this);
  #ending = new Ending(this, () => this.#hidden.shows('result'));
  // A modal dialog that cannot be seen would lock the whole page.
  #visibility = new Visibility(this, () => {
    this.#dialog.close();
    leaveFullScreen(this);
  });
  #accessKeys = new AccessKeys(this, () => this.#visibility.inSight);
  #clock: Clock = new Clock(
    this,
    () => (this.#current.exists ? this.#game : undefined),
    () => this.#isHeld,
  );
  #scores = new ScoreList(this, {
    scores: () => this.#storage.stores.scores,
    tableInPlay: () => (this.#dialog.name === 'scores' ? this.#game.table : undefined),
    t: () => this.#t,
    onError: this.#errors.report,
  });

  #advising = new SlicedTask(this.#errors.report, this);
  #attributes = dealAttributes();
  #choice = new DealChoice(today);
  #current = new CurrentGame({
    restore: (data) => Mahjongg.restore(data, this.#clock.now),
    now: () => Date.now(),
    newId,
    onBug: this.#errors.report,
  });
  #newScoreId?: string;
  #unfinished: Unfinished[] = [];
  /** The stored layout of the game that another layout took the place of. */
  #settingBeforeSlip?: { of?: string; layout: unknown };

  #commands: Record<Command, () => void> = {
    new: () => this.#deal(this.#choice.next()),
    restart: () => (this.#current.isDailyTry ? this.#dialog.open('restart') : this.#restart()),
    hint: () => this.#hint(),
    undo: () => this.#undo(),
    redo: () => this.#redo(),
    shuffle: () => this.#shuffle(),
    daily: () => this.#visit(this.#choice.daily(this.#game)),
    layout: () => this.#dialog.open('layout'),
    zoomOut: () => this.#board.zoomBy(1 / ZOOM_STEP),
    zoomIn: () => this.#board.zoomBy(ZOOM_STEP),
    pause: () => this.#setPaused(!this.#current.paused),
    select: () => this.#dialog.open('select'),
    scores: () => this.#openScores(),
    settings: () => this.#dialog.open('settings'),
    help: () => this.#dialog.open('help'),
    about: () => this.#dialog.open('about'),
    unfinished: () => this.#openUnfinished(),
    undoSlip: () => this.#undoSlip(),
    goBack: () => this.#undoSlip(),
    undoDeletion: () => this.#undoDeletion(),
    result: () => this.#ending.toggle(),
    sound: () => {
      this.#storage.stores.settings.remember({ sound: !this.#hasSound });
      this.#sound('mark');
    },
    fullScreen: () => toggleFullScreen(this),
  };

  constructor() {
    super();
    this.fit = USUAL_FIT;
    new Autosave(this, this.#current, (save) => this.#errors.attempt(save));
    new PressGuard(this);
    new Midnight(this, () => !this.date && !!this.#game.date && this.#game.status === 'ready');
    new FocusKeeper(this, () => this.#board);
    new Subscription(this, () => {
      const { scores, settings } = this.#storage.stores;
      return [this.#current, scores, settings];
    });
  }

  /** A snapshot of the game in play. */
  get state(): MahjonggState {
    this.#readAttributes();
    return this.#game.state;
  }

  /** Selects a free tile, or takes it together with its selected match. Without `layer`, the top one. */
  select(row: number, column: number, layer?: number): void {
    this.#run(() => this.#select(row, column, layer));
  }

  /** Marks a pair that can be taken. */
  hint(): void {
    this.#run(this.#commands.hint);
  }

  /** Takes back the last pair or shuffle. */
  undo(): void {
    this.#run(this.#commands.undo);
  }

  /** Takes again what `undo` took back. */
  redo(): void {
    this.#run(this.#commands.redo);
  }

  /** Lays the remaining tiles anew, so that the game can be won. */
  shuffle(): void {
    this.#run(this.#commands.shuffle);
  }

  /** Plays the same deal again. */
  restart(): void {
    this.#run(() => this.#restart());
  }

  /** Goes on to the next deal. */
  newGame(): void {
    this.#run(this.#commands.new);
  }

  /** Goes to a numbered deal, 1 to 5000. */
  selectGame(number: number): void {
    this.#run(() => this.#deal(this.#choice.select(number)));
  }

  /** Stops the clock and hides the tiles. */
  pause(): void {
    this.#run(() => this.#setPaused(true));
  }

  /** Ends a pause. */
  resume(): void {
    this.#run(() => this.#setPaused(false));
  }

  /** Puts the focus on the board. */
  override focus(): void {
    if (this.hasUpdated) this.#board.focus();
  }

  /** All times, totals and the history: the object that Export JSON writes. */
  async exportRecords(): Promise<RecordsFile> {
    this.#run(() => {});
    return this.#scores.export();
  }

  /** Merges such an object, or its JSON text. Bad data fires the error event and adds nothing. */
  async importRecords(data: unknown): Promise<{ added: number }> {
    this.#run(() => {});
    return { added: await this.#scores.import(data) };
  }

  /** @internal For the embed builder, whose preview has Settings of its own. */
  get themeInUse(): Theme {
    return this.#theme.name;
  }

  get #t(): MahjonggTranslator {
    return this.#localize.t;
  }

  get #game(): Mahjongg {
    return this.#current.game;
  }

  get #board(): MahjonggBoard {
    return this.renderRoot.querySelector<MahjonggBoard>('mahjongg-board')!;
  }

  get #title(): string {
    return nameDeal(this.#t, this.#game.setup);
  }

  get #isLayered(): boolean {
    return this.#game.pile.layers > 1;
  }

  get #hasWaysOut(): boolean {
    return this.#hidden.shows('undo') && this.#hidden.shows('shuffle');
  }

  get #deadEndText(): string {
    return this.#t(this.#hasWaysOut ? 'deadEnd' : 'noMoves');
  }

  get #dimsBlocked(): boolean {
    return this.#storage.stores.settings.values.dimsBlocked !== false;
  }

  get #isHeld(): boolean {
    return this.#current.paused || !!this.#dialog.name || !this.#visibility.inSight;
  }

  /** Behind a dialog the offer is out of reach, and Scores makes its own. */
  get #slip(): Slip | undefined {
    if (this.#dialog.name || !this.#hidden.shows('undo')) return undefined;
    return slipOf(this.#current.predecessor, this.#storage.stores.scores.lastDeletion);
  }

  get #confetti(): Confetti | null | undefined {
    return this.shadowRoot?.querySelector<Confetti>('mahjongg-confetti');
  }

  get #isBest(): boolean {
    return isBestTime(this.#storage.stores.scores.standing, this.#current.id);
  }

  get #hasSound(): boolean {
    return !!this.#storage.stores.settings.values.sound;
  }

  /** Runs a method or an intent: on settled attributes, never throwing, and with its events sent. */
  #run(action: () => void): void {
    this.#readAttributes();
    this.#errors.attempt(() => this.#catchUp());
    this.#current.moveTo(this.#place.follow());
    this.#events.open();
    this.#clock.sync();
    this.#errors.attempt(action);
    this.#clock.sync();
    this.#events.send();
  }

  #readAttributes(): void {
    this.#errors.attempt(() => this.#localize.read(this.messages));
    const isNewStorage = this.#storage.read(this.storageKey);
    const isNewPlace = this.#place.read(this.saveKey, this.#current);
    if (isNewStorage || isNewPlace) {
      this.#errors.attempt(() => this.#current.attach(this.#storage.stores, this.#place.name));
    }
    this.#errors.attempt(() => this.#theme.read(this.theme));
    this.#hidden.read(this.hide);
    if (this.#current.looksAgain || this.#attributes.hasChanged(this)) {
      this.#errors.attempt(() => this.#configure());
    }
    this.#errors.attempt(() => this.#visit(this.#choice.renewal(this.#game)));
  }

  /** Follows the game in play if another tab has played on. */
  #catchUp(hasNews = false): void {
    if (hasNews) this.#current.noteOthersChanged();
    if (this.#current.catchUp()) this.#change(() => {});
  }

  #configure(): void {
    const reading = this.#attributes.read(this);
    if (this.#current.isOutdatedBy(reading)) {
      const choice = this.#choice;
      choice.configure(reading.configuration, this.#storage.stores.settings.values.layout);
      const opening: Opening<Mahjongg> = {
        first: () => this.#create(choice.first()),
        isGuest: choice.beginsAsGuest,
        isStale: (game) => choice.isStale(game),
      };
      this.#change(() => this.#current.open(reading, opening));
    }
    reading.refusals.forEach(this.#errors.report);
  }

  #create(setup: DealSetup): Mahjongg {
    return new Mahjongg({ now: this.#clock.now }, setup);
  }

  #deal(setup: DealSetup): void {
    this.#change(() => this.#current.replace(this.#create(setup)));
  }

  #visit(setup?: DealSetup): void {
    if (setup) this.#change(() => this.#current.visit(this.#create(setup)));
  }

  #restart(): void {
    this.#change(() => this.#current.restart());
  }

  /** Clears away all that belonged to the game in play, which `replace` ends. */
  #change(replace: () => void): void {
    if (this.#current.exists) this.#announcer.clear();
    replace();
    this.#choice.follow(this.#game.setup);
    this.#advising.cancel();
    this.marks = undefined;
    this.#ending.hide();
    this.#clock.sync();
    this.#emit('ready');
    if (hasFocus(this)) this.#announcer.say(this.#title);
    if (hasFocus(this) && this.#slip) this.#announcer.say(this.#t(this.#slip.text));
    // A dead end comes back too, because Undo and Shuffle lead out of it.
    if (isOver(this.#game.status)) this.#showEnding();
  }

  #select(row: number, column: number, layer?: number): void {
    const [t, game] = [this.#t, this.#game];
    const { tiles } = game;
    const place = game.placeAt(row, column, layer);
    const outcome = game.choose(place);
    if (outcome === 'nothing') return;
    if (outcome === 'pair') return this.#played(tiles);
    this.marks = { hinted: this.marks?.hinted, blocked: outcome === 'blocked' ? place : undefined };
    if (outcome === 'blocked') {
      this.#sound('miss');
      return this.#announcer.show(t(this.#isLayered ? 'tipCovered' : 'tipBlocked'));
    }
    this.#announcer.clear();
    this.#announcer.say(t(outcome, { tile: tileName(t, tiles.get(place)!.tile) }));
    this.#current.changed();
  }

  #hint(): void {
    const game = this.#game;
    if (!game.takesMoves || this.#advising.busy) return;
    this.#current.commit();
    this.#current.assist();
    this.#advising.run(game.advise(), ({ pair, outlook }) => {
      const t = this.#t;
      const tiles = pair.map((place) => game.tiles.get(place)!);
      const places = tiles.map((tile) => spotName(t, tile, this.#isLayered)).join('; ');
      const text = t(HINTS[outlook]);
      this.marks = { hinted: pair };
      this.#announcer.show(text, `${text} ${tileName(t, tiles[0].tile)}: ${places}`);
    });
  }

  #undo(): void {
    if (!this.#game.canUndo) return;
    this.#game.undo();
    this.#current.assist();
    this.#moved('undo');
  }

  #redo(): void {
    const { tiles, canRedo } = this.#game;
    if (!canRedo) return;
    this.#game.redo();
    this.#played(tiles);
  }

  #shuffle(): void {
    if (!this.#game.canShuffle) return;
    if (!this.#game.shuffle()) return this.#announcer.show(this.#t('noShuffle'));
    this.#current.assist();
    this.#moved('shuffle');
  }

  /** Tells of the game's last move, which was made on the tiles `before`. */
  #played(before: ReadonlyMap<number, PlacedTile>): void {
    const move = this.#game.lastMove!;
    if (typeof move === 'string') this.#moved('shuffle');
    else
      this.#moved(
        'pair',
        move.map((place) => before.get(place)!),
      );
  }

  #moved(action: MahjonggMove['action'], taken?: PlacedTile[]): void {
    const { status, tiles } = this.#game;
    this.#advising.cancel();
    this.marks = { taken };
    this.#announcer.clear();
    this.#current.moved();
    this.#announcer.say(this.#t('tilesLeft', { count: tiles.size }));
    this.#emit('move', { action, ...(taken && { tiles: structuredClone(taken) }) });
    this.#sound(isOver(status) ? (status as Sound) : taken ? 'mark' : 'move');
    if (!isOver(status)) return this.#ending.hide();
    this.#showEnding();
    if (status === 'won') {
      this.#announcer.say(endingText(this.#t, this.#game, this.#isBest));
      this.#confetti?.burst(this.#isBest ? 2.5 : 1);
    } else this.#announcer.say(this.#deadEndText);
    this.#emit('end');
  }

  #showEnding(): void {
    if (this.#game.status === 'won') this.#newScoreId = this.#current.id;
    this.#ending.begin(this.#game, this.#storage.stores.settings.read().name);
  }

  #setPaused(paused: boolean): void {
    if (!isUnderWay(this.#game.status)) return;
    this.#current.setPaused(paused);
    this.#announcer.clear();
    this.#announcer.say(paused ? this.#t('paused') : this.#title);
  }

  #undoSlip(): void {
    if (hasFocus(this)) this.#board.focus();
    this.#change(() => this.#current.undo());
    const { of, layout } = this.#settingBeforeSlip ?? {};
    if (of === this.#current.id) this.#storage.stores.settings.remember({ layout });
  }

  #undoDeletion(): void {
    if (this.#ending.shown?.saveOutcome === this.#t('timeDeleted')) this.#ending.noteSaved();
    this.#scores.undoDeletion();
  }

  #openUnfinished(): void {
    this.#unfinished = this.#current.others().map(({ label, game }) => ({
      id: label.id,
      title: nameDeal(this.#t, game.setup),
      detail: `${layoutName(this.#t, game.setup.layout)} · ${this.#t('tilesLeft', { count: game.tiles.size })}`,
      elapsedMs: game.elapsedMs,
    }));
    this.#dialog.open('unfinished');
  }

  #openScores(): void {
    this.#current.giveUpDisplaced();
    this.#scores.list(this.#game.table);
    this.#dialog.open('scores');
  }

  #sound(sound: Sound): void {
    if (this.#hasSound) playSound(sound);
  }

  #emit(type: string, detail?: object): void {
    this.#events.add(type, { ...detail, state: this.#game.state });
  }

  #showRefusal(refusal: Refusal): void {
    this.#events.add('error', { code: refusal.code, message: refusal.message });
    this.#announcer.show(this.#t.refusal(refusal));
  }

  #onCommand = ({ detail }: CustomEvent<Command>): void => this.#run(this.#commands[detail]);

  #onIntent = ({ detail: { row, column, layer } }: CustomEvent<Spot>): void => {
    const { id } = this.#current;
    this.#readAttributes();
    // The press was meant for a deal that has just given way to today's.
    if (id !== this.#current.id) return;
    if (this.#current.paused) this.resume();
    else this.select(row, column, layer);
  };

  #onLayout = ({ detail: layout }: CustomEvent<LayoutName>): void =>
    this.#run(() => {
      const { settings } = this.#storage.stores;
      const before = settings.values.layout;
      if (layout === this.#game.setup.layout) return;
      settings.remember({ layout });
      this.#deal(this.#choice.next(layout));
      this.#settingBeforeSlip = { of: this.#current.predecessor?.id, layout: before };
    });

  #onSettings = ({ detail }: CustomEvent<Partial<TileLook>>): void => {
    if (detail.theme) this.#theme.yieldToPlayer();
    this.#storage.stores.settings.remember(detail);
  };

  #onSaveTime = ({ detail: name }: CustomEvent<string>): void =>
    this.#run(() => {
      const { id, game } = this.#current;
      const tell = (lasts: boolean): void => {
        const outcome = this.#t(lasts && this.#storage.lasts ? 'saved' : 'savedForVisit');
        if (this.#current.id === id) this.#ending.noteSaved(outcome);
        this.#announcer.say(outcome);
      };
      this.#current.saveTime(name).then(tell, this.#errors.report);
      this.#emit('score-saved', { name, elapsedMs: game.elapsedMs });
    });

  #onDiscardTime = (): void => {
    this.#current.discardTime().catch(this.#errors.report);
    this.#ending.noteSaved(this.#t('timeDeleted'));
    this.#announcer.say(this.#t('timeDeleted'));
  };

  #onTakeUp = ({ detail: id }: CustomEvent<string>): void =>
    this.#run(() => this.#change(() => this.#current.takeUp(id)));

  #obstacles = (): Promise<Obstacles> => this.#board.obstacles();

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#events.opened;
    await this.#storage.idle();
    await allDone([this.#advising]);
    await super.getUpdateComplete();
    // The frame may find that the pieces must adapt, which takes a second drawing.
    if (!(await childrenDrawn(this))) await super.getUpdateComplete();
    return childrenDrawn(this);
  }

  protected override willUpdate(): void {
    this.#readAttributes();
  }

  #boardView(): TilesView {
    const { status, pile, tiles, selected } = this.#game;
    return {
      ...(status !== 'paused' && this.marks),
      ...{ t: this.#t, pile, tiles, selected },
      asText: this.#theme.name === 'text',
      dimsBlocked: this.#dimsBlocked,
      faceDown: status === 'paused',
    };
  }

  #tip(): string {
    const [t, { status }] = [this.#t, this.#game];
    if (this.#slip) return t(this.#slip.text);
    if (status === 'lost') return this.#deadEndText;
    if (status !== 'ready') return '';
    return t(this.#current.isSecondTry ? 'tipTried' : this.#isLayered ? 'tipPile' : 'tipPair');
  }

  #renderEnd(controls: Controls<Command>, offer?: Offer): TemplateResult | typeof nothing {
    const result = this.#ending.shown;
    if (!result) return nothing;
    return html`<mahjongg-end-dialog
      slot="end"
      exportparts="dialog"
      .t=${this.#t}
      .result=${result}
      .heading=${result.won ? undefined : this.#t('noMoves')}
      .note=${this.#announcer.shown || (result.won || !this.#hasWaysOut ? '' : this.#t('wayOut'))}
      .isBest=${this.#isBest}
      .offer=${offer}
      .standing=${this.#storage.stores.scores.standing}
      .controls=${this.#hidden.pick(controls, result.won ? AFTER_A_WIN : AT_A_DEAD_END)}
      .takesFocus=${this.#ending.takesFocus}
      .obstacles=${this.#obstacles}
      @time-save=${this.#onSaveTime}
      @time-discard=${this.#onDiscardTime}
      @end-close=${this.#ending.hide}
    >
      <slot name=${result.won ? 'won' : 'lost'}></slot>
    </mahjongg-end-dialog>`;
  }

  #renderDialog(withKeys: Control[]): TemplateResult | typeof nothing {
    const t = this.#t;
    switch (this.#dialog.name) {
      case 'select':
        return html`<mahjongg-select-dialog
          exportparts="dialog"
          .t=${t}
          @game-select=${({ detail }: CustomEvent<number>) => this.selectGame(detail)}
        ></mahjongg-select-dialog>`;
      case 'unfinished':
        return html`<mahjongg-unfinished-dialog
          exportparts="dialog"
          .t=${t}
          .games=${this.#unfinished}
          @game-take-up=${this.#onTakeUp}
        ></mahjongg-unfinished-dialog>`;
      case 'settings':
        return html`<mahjongg-settings-dialog
          exportparts="dialog"
          .t=${t}
          .look=${{ theme: this.#theme.name, sound: this.#hasSound, dimsBlocked: this.#dimsBlocked }}
          @settings-apply=${this.#onSettings}
        ></mahjongg-settings-dialog>`;
      case 'layout':
        return html`<mahjongg-layout-dialog
          exportparts="dialog"
          .t=${t}
          .layout=${this.#game.setup.layout}
          @layout-pick=${this.#onLayout}
        ></mahjongg-layout-dialog>`;
      case 'restart':
        return html`<mahjongg-restart-dialog
          exportparts="dialog"
          .t=${t}
          @restart-confirm=${this.restart}
        ></mahjongg-restart-dialog>`;
      case 'help':
        return html`<mahjongg-help-dialog
          exportparts="dialog"
          .t=${t}
          .help=${mahjonggHelp(t, this.#isLayered)}
          .controls=${withKeys}
        ></mahjongg-help-dialog>`;
      case 'about':
        return html`<mahjongg-about-dialog
          exportparts="dialog"
          .t=${t}
          .product=${t('mahjongg')}
          .board=${this.#title}
        ></mahjongg-about-dialog>`;
      default:
        return nothing;
    }
  }

  #renderScores(): TemplateResult {
    const t = this.#t;
    return html`<mahjongg-scores-dialog
      exportparts="dialog"
      .t=${t}
      .listing=${this.#scores.listing}
      .fileName=${this.localName}
      .nameTable=${(table: string) => nameTable(t, table)}
      .newId=${this.#newScoreId}
      .message=${this.#scores.message}
      .deletion=${this.#storage.stores.scores.lastDeletion}
      @scores-table=${this.#scores.onTable}
      @scores-remove=${this.#scores.onRemove}
      @scores-undo=${this.#commands.undoDeletion}
      @scores-export=${this.#scores.onExport}
      @scores-import=${this.#scores.onImport}
    ></mahjongg-scores-dialog>`;
  }

  protected override render(): TemplateResult {
    const t = this.#t;
    const { status, pile, canUndo, canRedo, canShuffle } = this.#game;
    const { width, height } = sizeOf(pile);
    const controls = mahjonggControls(t, {
      status,
      paused: this.#current.paused,
      sound: this.#hasSound,
      canUndo,
      canRedo,
      canShuffle,
    });
    const [toolbar, toolRow, hidden] = [
      toolbarOf(this.#current.hasOthers),
      toolsOf(isOver(status), this.fit.wantsZoom),
      HIDDEN,
    ].map((names) => this.#hidden.pick(controls, names));
    const slip = this.#slip;
    const undo = slip ? [controls[slip.command]] : [];
    const offer = this.#announcer.offer ?? undo[0];
    const bars = barsFor(this.#hidden, toolbar.length > 0, this.#theme.name);
    const isClassic = this.#theme.name === 'classic';
    return html`<mahjongg-frame
      exportparts="frame, backdrop"
      lang=${t.language}
      dir=${t.direction === 'rtl' ? 'rtl' : nothing}
      .theme=${this.#theme.name}
      .scheme=${this.#theme.scheme}
      .backdrop=${backdrop}
      .shape=${{ columns: width, rows: height, least: 1, legible: LEGIBLE_TILE_PX }}
      .bars=${bars}
      @frame-fit=${({ detail }: CustomEvent<Fit>) => (this.fit = detail)}
      .shortcuts=${[...toolbar, ...toolRow, ...undo, ...(this.#ending.shown ? [CLOSE_RESULT] : [])]}
      @game-command=${this.#onCommand}
      @dialog-close=${this.#dialog.close}
      @page-colours=${this.#theme.followPage}
    >
      ${
        toolbar.length
          ? html`<mahjongg-toolbar
              slot="toolbar"
              part="toolbar"
              .t=${t}
              .fit=${this.fit}
              .controls=${toolbar}
            >
            </mahjongg-toolbar>`
          : nothing
      }
      <mahjongg-status
        slot="status"
        part="status"
        ?hidden=${!bars.status}
        .fit=${this.fit}
        .hasSegments=${isClassic}
        .picker=${this.#hidden.pick(controls, ['layout'])[0]}
        .readings=${statusReadings(t, this.#game)}
      ></mahjongg-status>
      <mahjongg-board
        slot="board"
        part="board"
        .view=${this.#boardView()}
        @board-intent=${this.#onIntent}
        @board-say=${({ detail }: CustomEvent<string>) => this.#announcer.say(detail)}
      ></mahjongg-board>
      ${
        this.#current.paused
          ? html`<mahjongg-pause-cover slot="board" .t=${t} @cover-resume=${this.resume}>
            </mahjongg-pause-cover>`
          : nothing
      }
      ${this.#renderEnd(controls, offer)}
      <mahjongg-confetti slot="end"></mahjongg-confetti>
      <mahjongg-notice
        slot="notice"
        .silent=${!bars.notice}
        .news=${this.#announcer.shown}
        .tip=${this.#tip()}
        .offer=${this.#ending.shown ? undefined : offer}
        .spoken=${this.#announcer.spoken}
      ></mahjongg-notice>
      <mahjongg-tool-row
        slot="tools"
        ?hidden=${!bars.tools}
        .fit=${this.fit}
        .controls=${toolRow}
      ></mahjongg-tool-row>
      ${this.#renderDialog([...toolbar, ...toolRow, ...hidden])} ${this.#renderScores()}
      <mahjongg-hidden-buttons
        .controls=${hidden}
        .hasKeys=${this.#accessKeys.areOurs}
        .blocked=${!!this.#dialog.name}
      ></mahjongg-hidden-buttons>
    </mahjongg-frame>`;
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
