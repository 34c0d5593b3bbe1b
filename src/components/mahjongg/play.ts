import { gameNumber } from '../../model/input.js';
import { Mahjongg } from '../../model/mahjongg/mahjongg.js';
import type { Position } from '../../model/position.js';
import type { Refusal } from '../../model/refusal.js';
import type { Slot } from '../common/ledger.js';
import { placeName } from '../common/place-name.js';
import type { TilesView } from './mahjongg-board.js';
import type { MahjonggMove } from './mahjongg-game.js';
import { tileName } from './tile-name.js';
import type { MahjonggShell } from './types.js';

/** The deals on which help was used since the page was opened. */
const helped = new Set<number>();

/** Carries the player's actions to the model, and what came of them to everything else. */
export class Play {
  /** What the last action left to show on the board. */
  marks: Pick<TilesView, 'hinted' | 'blocked' | 'taken'> = {};

  #shell: MahjonggShell;
  #given?: unknown;

  constructor(shell: MahjonggShell) {
    this.#shell = shell;
  }

  /** Begins a new game if the `game` attribute has changed, and is good. */
  configure(given: unknown = null): void {
    const shell = this.#shell;
    if (given === this.#given && !shell.isArriving) return;
    let number: number | undefined;
    let refusal: Refusal | undefined;
    try {
      if (given !== null) number = gameNumber(given);
    } catch (error) {
      refusal = error as Refusal;
    }
    const attributes = JSON.stringify({ game: number });
    const slot = shell.load(attributes);
    if (slot || !shell.game || (!refusal && attributes !== shell.attributes)) {
      shell.attributes = attributes;
      if (slot) this.#begin(slot.game, slot);
      else this.deal(gameNumber(number));
    }
    if (refusal && given !== this.#given) shell.report(refusal);
    this.#given = given;
  }

  deal(number: number): void {
    const game = new Mahjongg({ game: number, now: this.#shell.clock.now });
    this.#shell.leave();
    this.#begin(game);
  }

  restart(): void {
    const { game } = this.#shell;
    this.#shell.leave();
    game.restart();
    this.#begin(game);
  }

  select(row: number, column: number): void {
    const { t, game, announcer, ledger } = this.#shell;
    const { board, selected } = game.state;
    const outcome = game.choose(row, column);
    if (outcome === 'nothing') return;
    const place: Position = { row, column };
    const tile = board[row][column]!;
    if (outcome === 'pair') return this.#moved('pair', { tile, places: [selected!, place] });
    this.marks = { hinted: this.marks.hinted };
    if (outcome === 'blocked') {
      this.marks.blocked = place;
      this.#shell.sound('miss');
      return announcer.show(t('tipBlocked'));
    }
    announcer.clear();
    announcer.say(t(outcome, { tile: tileName(t, tile) }));
    ledger.saveSoon();
  }

  hint(): void {
    const { t, game, announcer, ledger } = this.#shell;
    const hinted = game.hint();
    if (!hinted) return;
    const [{ row, column }] = hinted;
    const text = t(game.winnable ? 'hintPair' : 'unwinnable');
    const places = hinted.map((place) => placeName(t, place)).join('; ');
    this.marks = { hinted };
    announcer.show(text, `${text} ${tileName(t, game.state.board[row][column]!)}: ${places}`);
    ledger.saveSoon();
  }

  undo(): void {
    const { game } = this.#shell;
    if (!game.canUndo) return;
    game.undo();
    this.#moved('undo');
  }

  shuffle(): void {
    const { game } = this.#shell;
    if (!game.canShuffle) return;
    game.shuffle();
    this.#moved('shuffle');
  }

  #moved(action: MahjonggMove['action'], taken?: TilesView['taken']): void {
    const { t, game, announcer } = this.#shell;
    this.marks = { taken };
    announcer.say(t('tilesLeft', { count: game.state.tilesLeft }));
    this.#shell.moved({ action }, taken ? 'mark' : 'move');
  }

  #begin(game: Mahjongg, slot?: Slot): void {
    const shell = this.#shell;
    const previous = shell.game?.state;
    if (previous?.assisted) helped.add(previous.game);
    if (helped.has(game.state.game)) game.markAssisted();
    this.marks = {};
    shell.begin(game, slot);
    shell.ready();
    // A dead end comes back too, because Undo and Shuffle lead out of it.
    if (game.status === 'lost') shell.showEnding();
  }
}
