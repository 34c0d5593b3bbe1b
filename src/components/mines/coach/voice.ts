import { gridOf } from '../../../model/board/layout.js';
import type { Announcer } from '../../shell/announcer.js';
import type { Look } from '../../shell/look.js';
import type { Cursor } from '../board/cursor.js';
import type { QuickPlay } from '../quick-play/quick-play.js';
import { Bearings } from '../remarks/bearings.js';
import type { RemarkSequence } from '../remarks/remark-sequence.js';
import { spokenText, spokenVerdict } from '../remarks/remark-speech.js';
import type { Remark } from '../remarks/remark.js';
import type { MinesKey, MinesTranslator } from '../types.js';

/** Brings the square of a remark into view, and has screen readers hear the remark. */
export class Voice {
  #look: Look<MinesKey>;
  #announcer: Announcer<MinesKey>;
  #cursor: Cursor;
  #quickPlay: QuickPlay;

  constructor(
    look: Look<MinesKey>,
    announcer: Announcer<MinesKey>,
    cursor: Cursor,
    quickPlay: QuickPlay,
  ) {
    this.#look = look;
    this.#announcer = announcer;
    this.#cursor = cursor;
    this.#quickPlay = quickPlay;
  }

  t = (): MinesTranslator => this.#look.t;

  present({ remark, hasMore }: RemarkSequence, board: readonly string[]): void {
    // Next goes with the last step.
    if (!hasMore) this.#cursor.takeFocus('mines-bubble');
    this.#cursor.pointAt(remark.square);
    this.#announcer.say(spokenText(this.t(), remark, this.#bearingsOn(board)));
  }

  /** The mine of the loss has been named already. */
  presentVerdict(remark: Remark, board: readonly string[]): void {
    // It might pan the board under the pointer.
    if (!this.#quickPlay.isOn) this.#cursor.pointAt(remark.square);
    this.add(spokenVerdict(this.t(), remark, this.#bearingsOn(board)));
  }

  say(text: string): void {
    this.#announcer.say(text);
  }

  /** Is heard after what was said last. */
  add(text: string): void {
    this.#announcer.add(text);
  }

  #bearingsOn(board: readonly string[]): Bearings {
    return new Bearings(this.t(), gridOf(board), this.#look.fit.turned);
  }
}
