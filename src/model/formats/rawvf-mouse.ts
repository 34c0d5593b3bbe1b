import { Field } from '../mines/field.js';
import type { Square } from '../mines/grid.js';
import { gridOf, minesOf, type Layout } from '../mines/layout.js';
import type { Action, ActionKind } from '../mines/recording.js';

/** `c` presses and `r` releases a button; `sc` is a left press with Shift, `mt` switches marks. */
export type ButtonCode = 'lc' | 'lr' | 'rc' | 'rr' | 'mc' | 'mr' | 'sc' | 'mt';

/** `spent` is still down after a chord, so its release does nothing. */
type LeftButton = 'up' | 'down' | 'shifted' | 'spent';

/** Plays a RAWVF file's button events on its board, and keeps the actions that change it. */
export class RawvfMouse {
  readonly actions: Action[] = [];

  #field: Field;
  #marksOn: boolean;
  #questionMarks = new Set<Square>();
  #left: LeftButton = 'up';
  #rightDown = false;
  #firstMoveMs: number | null = null;

  constructor(layout: Layout, lives: number, marksOn: boolean) {
    this.#field = new Field(gridOf(layout), lives).lay(minesOf(layout));
    this.#marksOn = marksOn;
  }

  get ended(): boolean {
    return this.#field.won || this.#field.lost;
  }

  /** `square` is null when the pointer is off the board. */
  handle(code: ButtonCode, square: Square | null, timeMs: number): void {
    const kind = this.#intent(code);
    if (!kind || square === null) return;
    if (kind === 'flag' && !this.#changesFlag(square)) return;
    if (!this.#field.play(kind, square).length) return;
    if (kind !== 'flag') this.#firstMoveMs ??= timeMs;
    const sinceFirstMove = timeMs - (this.#firstMoveMs ?? timeMs);
    this.actions.push({ kind, square, at: Math.max(sinceFirstMove, this.actions.at(-1)?.at ?? 0) });
  }

  #intent(code: ButtonCode): ActionKind | null {
    const left = this.#left;
    switch (code) {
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
        return null;
      case 'mr':
        return 'chord';
      case 'mt':
        this.#marksOn = !this.#marksOn;
        return null;
    }
  }

  /** Our boards have no question marks, but a press that only clears one must plant no flag. */
  #changesFlag(square: Square): boolean {
    if (this.#questionMarks.delete(square)) return false;
    if (this.#marksOn && this.#field.symbol(square) === 'F') this.#questionMarks.add(square);
    return true;
  }
}
