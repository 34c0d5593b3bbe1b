import { Field } from '../../board/field.js';
import type { Square } from '../../board/grid.js';
import { gridOf, minesOf } from '../../board/layout.js';
import type { Action, ActionKind } from '../../board/action.js';
import type { ButtonCode, PointerSample } from '../../mines/recording.js';
import type { Work } from '../../work.js';
import {
  SQUARE_PIXELS,
  type MouseCode,
  type MouseInput,
  type ReplayResult,
  type ReplaySource,
} from './source.js';
import { impliedCode } from './trail-events.js';

const EVENTS_PER_STEP = 1000;

/** `spent` is still down after a chord, so its release does nothing. */
type LeftButton = 'up' | 'down' | 'shifted' | 'spent';

/** Plays the mouse events of any format on their board, and keeps the actions that change it. */
export class Mouse {
  readonly actions: Action[] = [];
  /** Digs, chords and flags on the board, those without effect too. */
  clicks: number;
  readonly wasted: Record<ActionKind, number>;
  /** On the game's clock, which starts at the first move and never falls. */
  readonly trail: PointerSample[] = [];

  #source: ReplaySource;
  #field: Field;
  #marksOn: boolean;
  #questionMarks = new Set<Square>();
  #left: LeftButton = 'up';
  #rightDown = false;
  #middleDown = false;
  #leftPress?: PointerSample;
  #firstMoveMs?: number;

  constructor(source: ReplaySource) {
    const { layout, setup } = source;
    this.#source = source;
    this.#field = new Field(gridOf(layout), setup?.lives)
      .lay(minesOf(layout))
      .arrange(setup?.position);
    const [reveal = 0, chord = 0, flag = 0, other = 0] = source.unrecordedClicks ?? [];
    this.wasted = { reveal, chord, flag };
    this.clicks = reveal + chord + flag + other;
    this.#marksOn = !!source.hasQuestionMarks;
  }

  *play(): Work<this> {
    const { events } = this.#source;
    for (let at = 0; at < events.length && this.result === 'unfinished'; at++) {
      this.#handle(events[at]);
      if (!(at % EVENTS_PER_STEP)) yield at / events.length;
    }
    return this;
  }

  get result(): ReplayResult {
    return this.#field.won ? 'won' : this.#field.lost ? 'lost' : 'unfinished';
  }

  get #buttons(): number {
    return +(this.#left !== 'up') + 2 * +this.#rightDown + 4 * +this.#middleDown;
  }

  #handle({ code, ms: fileMs, x: across, y: down }: MouseInput): void {
    const { squarePixels = SQUARE_PIXELS, hasSuperClick } = this.#source;
    const { grid } = this.#field;
    const [x, y] = [across / squarePixels, down / squarePixels];
    const ms = fileMs - (this.#firstMoveMs ?? fileMs);
    if (hasSuperClick && code === 'lr' && this.#left === 'up')
      this.#handle({ code: 'lc', ms: fileMs, x: across, y: down });
    let kind = this.#intent(code);
    if (code !== 'pf' && code !== 'mt') this.#addSample(code, { x, y, ms, buttons: this.#buttons });
    if (!kind || !(x >= 0 && y >= 0 && x < grid.columns && y < grid.rows)) return;
    const square = grid.square({ row: Math.floor(y), column: Math.floor(x) });
    this.clicks++;
    if (kind === 'reveal' && hasSuperClick && this.#field.isOpen(square)) {
      kind = 'chord';
      // So the trail plays the same without that setting.
      this.#leftPress!.code = 'sc';
    }
    const isPlayed =
      code === 'pf' ? this.#field.isCovered(square) : kind !== 'flag' || this.#changesFlag(square);
    if (!isPlayed || !this.#field.play(kind, square).length) return void this.wasted[kind]++;
    if (code === 'pf') {
      this.#addSample('rc', { x, y, ms, buttons: this.#buttons | 2 });
      this.#addSample('rr', { x, y, ms, buttons: this.#buttons });
    }
    if (kind !== 'flag') this.#firstMoveMs ??= fileMs;
    this.#addAction(kind, square, ms);
  }

  #addSample(code: ButtonCode | 'mv', sample: PointerSample): void {
    const { ms = 0, buttons = 0 } = this.trail.at(-1) ?? {};
    sample.ms = Math.max(ms, sample.ms);
    if (code !== 'mv' && code !== impliedCode(buttons, sample.buttons)) sample.code = code;
    if (code === 'lc') this.#leftPress = sample;
    this.trail.push(sample);
  }

  /** Where a file's times fall, the trail gives way to the actions. */
  #addAction(kind: ActionKind, square: Square, ms: number): void {
    const at = Math.max(ms, this.actions.at(-1)?.at ?? 0);
    for (let back = this.trail.length - 1; this.trail[back]?.ms > at; back--)
      this.trail[back].ms = at;
    this.actions.push({ kind, square, at });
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
    if (this.#marksOn && this.#field.symbol(square) === 'F') {
      this.#questionMarks.add(square);
      this.trail.at(-1)!.code = 'rq';
    }
    return true;
  }
}
