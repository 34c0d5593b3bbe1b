import { Field } from '../../mines/field.js';
import type { Square } from '../../mines/grid.js';
import { gridOf, minesOf } from '../../mines/layout.js';
import {
  clickCounts,
  type Action,
  type ActionKind,
  type PointerSample,
} from '../../mines/recording.js';
import {
  SQUARE_PIXELS,
  type MouseCode,
  type MouseInput,
  type ReplayResult,
  type ReplaySource,
} from './source.js';

/** `spent` is still down after a chord, so its release does nothing. */
type LeftButton = 'up' | 'down' | 'shifted' | 'spent';

/** Plays the mouse events of any format on their board, and keeps the actions that change it. */
export class Mouse {
  readonly actions: Action[] = [];
  /** Digs, chords and flags on the board, those without effect too. */
  clicks = 0;
  readonly wasted = { ...clickCounts() };

  #source: ReplaySource;
  #field: Field;
  #marksOn: boolean;
  #questionMarks = new Set<Square>();
  #left: LeftButton = 'up';
  #rightDown = false;
  #middleDown = false;
  #samples: PointerSample[] = [];
  #firstMoveMs?: number;

  constructor(source: ReplaySource) {
    const { layout, setup } = source;
    this.#source = source;
    this.#field = new Field(gridOf(layout), setup?.lives)
      .lay(minesOf(layout))
      .arrange(setup?.position);
    this.#marksOn = !!source.hasQuestionMarks;
    for (const event of source.events) if (this.result === 'unfinished') this.#handle(event);
  }

  get result(): ReplayResult {
    return this.#field.won ? 'won' : this.#field.lost ? 'lost' : 'unfinished';
  }

  /** On the game's clock, which starts at the first move and never falls. */
  trail(): PointerSample[] {
    let ms = 0;
    const start = this.#firstMoveMs ?? Infinity;
    return this.#samples.map((sample) => ({
      ...sample,
      ms: (ms = Math.max(ms, sample.ms - start)),
    }));
  }

  #handle({ code, ms, x: across, y: down }: MouseInput): void {
    const { squarePixels = SQUARE_PIXELS, hasSuperClick } = this.#source;
    const { grid } = this.#field;
    const [x, y] = [across / squarePixels, down / squarePixels];
    let kind = this.#intent(code);
    const buttons = +(this.#left !== 'up') + 2 * +this.#rightDown + 4 * +this.#middleDown;
    if (code !== 'pf' && code !== 'mt') this.#samples.push({ x, y, ms, buttons });
    if (!kind || !(x >= 0 && y >= 0 && x < grid.columns && y < grid.rows)) return;
    const square = grid.square({ row: Math.floor(y), column: Math.floor(x) });
    this.clicks++;
    if (kind === 'reveal' && hasSuperClick && this.#field.isOpen(square)) kind = 'chord';
    const isPlayed =
      code === 'pf' ? this.#field.isCovered(square) : kind !== 'flag' || this.#changesFlag(square);
    if (!isPlayed || !this.#field.play(kind, square).length) return void this.wasted[kind]++;
    if (kind !== 'flag') this.#firstMoveMs ??= ms;
    const sinceFirstMove = ms - (this.#firstMoveMs ?? ms);
    this.actions.push({ kind, square, at: Math.max(sinceFirstMove, this.actions.at(-1)?.at ?? 0) });
  }

  #intent(code: MouseCode): ActionKind | null {
    const left = this.#left;
    switch (code) {
      case 'mv':
        return null;
      case 'pf':
        return 'flag';
      case 'lc':
      case 'sc':
        this.#left = code === 'sc' ? 'shifted' : 'down';
        return null;
      case 'lr':
        this.#left = 'up';
        if (this.#rightDown || left === 'shifted') return 'chord';
        return left === 'spent' ? null : 'reveal';
      case 'rc':
        this.#rightDown = true;
        return left === 'up' ? 'flag' : null;
      case 'rr':
        this.#rightDown = false;
        if (left === 'up') return null;
        this.#left = 'spent';
        return 'chord';
      case 'mc':
      case 'mr':
        this.#middleDown = code === 'mc';
        return this.#middleDown ? null : 'chord';
      case 'mt':
        this.#marksOn = !this.#marksOn;
        return null;
    }
  }

  /** A recording has no question marks, but a press that only clears one must plant no flag. */
  #changesFlag(square: Square): boolean {
    if (this.#questionMarks.delete(square)) return false;
    if (this.#marksOn && this.#field.symbol(square) === 'F') this.#questionMarks.add(square);
    return true;
  }
}
