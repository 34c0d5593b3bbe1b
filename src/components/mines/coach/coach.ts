import type { ReactiveControllerHost } from 'lit';
import type { Square } from '../../../model/board/grid.js';
import { causeOf, type LossCause } from '../../../model/mines/loss-cause.js';
import type { Round } from '../../../model/mines/round.js';
import { judgeLoss } from '../../../model/mines/review.js';
import { gradeLayout } from '../../../model/solver/grading.js';
import { mineChances } from '../../../model/solver/probabilities.js';
import { advise, withStart } from '../../../model/solver/teaching/advice.js';
import { SlicedTask, unlessRefused } from '../../host/sliced-task.js';
import { hintRemarks } from '../remarks/hints.js';
import { plainText } from '../remarks/remark.js';
import { RemarkSequence } from '../remarks/remark-sequence.js';
import { renderWords } from '../remarks/remark-text.js';
import { CAUSES, gradeText, verdictRemark } from '../remarks/verdicts.js';
import type { Mark } from '../board/squares.js';
import type { Voice } from './voice.js';

/** Empty until they are counted. */
interface Chances {
  values?: Float64Array;
  /** No square is certain to be safe, in a game with fair guesses. */
  isGuessSafe?: boolean;
}

/** What the solver tells of the game in play: hints, chances, and the verdict at its end. */
export class Coach {
  readonly tasks: SlicedTask[];

  #host: ReactiveControllerHost;
  #voice: Voice;
  #onError: (error: unknown) => void;
  #advising: SlicedTask;
  #judging: SlicedTask;
  #counting: SlicedTask;
  /** While the player wants them. */
  #chances?: Chances;
  #verdict?: RemarkSequence;
  #cause?: LossCause;
  #remarks?: RemarkSequence;
  #earlyPresses = 0;
  /** The mines that hints have shown in this game, which later ones may lean on. */
  #shown = new Set<Square>();

  constructor(host: ReactiveControllerHost, voice: Voice, onError: (error: unknown) => void) {
    this.#host = host;
    this.#voice = voice;
    this.#onError = onError;
    this.#advising = new SlicedTask(onError, host);
    this.#judging = new SlicedTask(onError, host);
    this.#counting = new SlicedTask(onError, host);
    this.tasks = [this.#advising, this.#judging, this.#counting];
  }

  get remarks(): RemarkSequence | undefined {
    return this.#remarks;
  }

  get marks(): ReadonlyMap<Square, Mark> | undefined {
    return (this.#remarks ?? this.#verdict)?.remark.marks;
  }

  get verdict(): string | undefined {
    return this.#verdict && plainText(this.#verdict.remark);
  }

  /** The verdict with its numbers drawn as their squares are. */
  get markedVerdict(): unknown {
    return this.#verdict && renderWords(this.#verdict.remark);
  }

  /** The verdict on a loss, in a word or two. */
  get cause(): string | undefined {
    return this.#cause && this.#voice.t()(CAUSES[this.#cause]);
  }

  get isFindingHint(): boolean {
    return this.#advising.busy;
  }

  get chances(): Chances | undefined {
    return this.#chances;
  }

  /** Chances go off, or they would mark the new board as assisted unasked. */
  begin(): void {
    this.#shown.clear();
    this.#chances = undefined;
  }

  showChances(game: Round, areShown: boolean): void {
    const chances = (this.#chances = areShown ? ({} as Chances) : undefined);
    this.#counting.cancel();
    this.#host.requestUpdate();
    if (!chances || game.isFinal || game.startsSafely) return;
    const work = mineChances(withStart(game.seen, game.markedStart), game.setup.mines);
    this.#counting.run(work, (values) => {
      const symbols = game.seen.join('');
      const isSafe = (chance: number, at: number): boolean => !chance && '.F'.includes(symbols[at]);
      chances.values = values;
      chances.isGuessSafe = game.setup.guesses === 'fair' && !values.some(isSafe);
      if (chances.isGuessSafe) this.#voice.add(this.#voice.t()('tipForced'));
    });
  }

  /** After an action. A flag changes no chance, and one on a shown mine lets the hint go on. */
  follow(game: Round, flagged?: Square): void {
    if (flagged === undefined) this.showChances(game, !!this.#chances);
    if (this.#shown.has(flagged!)) return;
    this.dismiss();
    this.#judging.cancel();
    this.#verdict = this.#cause = undefined;
    if (game.status === 'lost') this.#judge(game);
    if (game.status === 'won' && game.setup.logic !== 'any' && game.keepsGrade) this.#grade(game);
  }

  /** One press of Hint. `near` is where the player is. */
  hint(game: Round, near: Square): void {
    if (this.#remarks) return this.#say(this.#remarks.advance(), game.seen);
    if (this.#advising.busy) return void this.#earlyPresses++;
    const { seen: board, setup, state, markedStart } = game;
    const isFair = setup.guesses === 'fair';
    const question = { board, mines: setup.mines, isFair, near, shown: this.#shown };
    const work = advise(question, markedStart, state.lives);
    this.#advising.run(work, (advice) => {
      this.#say(new RemarkSequence(this.#voice.t, (t) => hintRemarks(t, advice, board)), board);
      // Presses that came while it was thinking may skip the invitation to look, but no step.
      if (this.#earlyPresses && advice.steps?.[0].numbers.length) this.hint(game, near);
    });
  }

  dismiss(): void {
    this.#advising.cancel();
    this.#remarks = undefined;
    this.#earlyPresses = 0;
    this.#host.requestUpdate();
  }

  #say(remarks: RemarkSequence, seen: readonly string[]): void {
    this.#remarks = remarks;
    for (const [square, mark] of remarks.remark.marks) if (mark === 'mine') this.#shown.add(square);
    this.#voice.present(remarks, seen);
  }

  #grade({ setup: { layout, first } }: Round): void {
    this.#judging.run(
      gradeLayout(layout!, first!),
      (steps) => {
        if (!steps) return;
        this.#verdict = new RemarkSequence(this.#voice.t, (t) => [
          { text: gradeText(t, steps), square: first!, marks: new Map() },
        ]);
        this.#voice.add(this.#verdict.remark.text);
      },
      unlessRefused(this.#onError),
    );
  }

  #judge({ recording, hits, seen }: Round): void {
    const hit = hits.at(-1)!;
    this.#judging.run(
      judgeLoss(recording, hit),
      (verdict) => {
        this.#cause = causeOf(verdict);
        this.#verdict = new RemarkSequence(this.#voice.t, (t) => [
          verdictRemark(t, verdict, hit, seen),
        ]);
        this.#voice.presentVerdict(this.#verdict.remark, seen);
      },
      // On a board too intricate to judge, no verdict is better than an error.
      unlessRefused(this.#onError),
    );
  }
}
