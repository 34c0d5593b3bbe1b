import type { ReactiveControllerHost } from 'lit';
import type { Square } from '../../../model/mines/grid.js';
import type { Minesweeper } from '../../../model/mines/minesweeper.js';
import { judgeLoss } from '../../../model/mines/review.js';
import { advise } from '../../../model/solver/teaching/advice.js';
import { SlicedTask, unlessRefused } from '../../controllers/sliced-task.js';
import { hintRemarks } from '../remarks/hints.js';
import { plainText, type Remark } from '../remarks/remark.js';
import { Talk } from '../remarks/talk.js';
import { verdictRemark } from '../remarks/verdicts.js';
import type { Mark } from '../squares.js';
import type { MinesTranslator } from '../types.js';

export interface Voice {
  t(): MinesTranslator;
  /** Brings a remark's square into view, and has screen readers hear it. */
  present(remark: Remark): void;
  onError(error: unknown): void;
}

/** What the solver tells of the game in play: hints, and the verdict on a loss. */
export class Coach {
  readonly advising: SlicedTask;

  #host: ReactiveControllerHost;
  #voice: Voice;
  #game?: Minesweeper;
  #startMark?: ReadonlyMap<Square, Mark>;
  #verdict?: Talk;
  #talk?: Talk;
  #earlyPresses = 0;
  /** The mines that hints have shown in this game, which later ones may lean on. */
  #shown = new Set<Square>();

  constructor(host: ReactiveControllerHost, voice: Voice) {
    this.#host = host;
    this.#voice = voice;
    this.advising = new SlicedTask(voice.onError, host);
  }

  get talk(): Talk | undefined {
    return this.#talk;
  }

  get marks(): ReadonlyMap<Square, Mark> | undefined {
    return (this.#talk ?? this.#verdict)?.remark.marks ?? this.#startMark;
  }

  get verdict(): string | undefined {
    return this.#verdict && plainText(this.#verdict.remark);
  }

  /** Call when a board begins, and after each action. A flag on a shown mine lets the hint go on. */
  follow(game: Minesweeper, flagged?: Square): void {
    if (game !== this.#game) this.#shown.clear();
    this.#game = game;
    if (this.#shown.has(flagged!)) return;
    this.dismiss();
    this.#verdict = undefined;
    const start = game.coveredStart;
    this.#startMark = start === undefined ? undefined : new Map([[start, 'start']]);
    if (game.status === 'lost') this.#judge(game);
  }

  /** One press of Hint. `near` is where the player is. */
  hint(game: Minesweeper, near: Square): void {
    if (this.#talk) return this.#say(this.#talk.advance());
    if (this.advising.busy) return void this.#earlyPresses++;
    const { seen: board, setup, state } = game;
    const question = { board, mines: setup.mines, near, shown: this.#shown };
    const work = advise(question, setup.first, state.lives);
    this.advising.run(work, (advice) => {
      this.#say(new Talk(this.#voice.t, (t) => hintRemarks(t, advice, board)));
      // Presses that came while it was thinking may skip the invitation to look, but no step.
      if (this.#earlyPresses && advice.steps?.[0].numbers.length) this.hint(game, near);
    });
  }

  dismiss(): void {
    this.advising.cancel();
    this.#talk = undefined;
    this.#earlyPresses = 0;
    this.#host.requestUpdate();
  }

  #say(talk: Talk): void {
    const { remark } = talk;
    this.#talk = talk;
    for (const [square, mark] of remark.marks) if (mark === 'mine') this.#shown.add(square);
    this.#voice.present(remark);
  }

  #judge({ recording, hits, seen }: Minesweeper): void {
    const hit = hits.at(-1)!;
    this.advising.run(
      judgeLoss(recording, hit),
      (verdict) => {
        this.#verdict = new Talk(this.#voice.t, (t) => [verdictRemark(t, verdict, hit, seen)]);
        this.#voice.present(this.#verdict.remark);
      },
      // On a board too intricate to judge, no verdict is better than an error.
      unlessRefused(this.#voice.onError),
    );
  }
}
