import type { ReactiveControllerHost } from 'lit';
import type { Grid, Square } from '../../../model/mines/grid.js';
import type { Minesweeper } from '../../../model/mines/minesweeper.js';
import { judgeLoss } from '../../../model/mines/review.js';
import type { Position } from '../../../model/position.js';
import { Refusal } from '../../../model/refusal.js';
import { nextStep, type Step } from '../../../model/solver/hint.js';
import type { Verdict } from '../../../model/solver/verdict.js';
import { SlicedTask } from '../../controllers/sliced-task.js';
import { stepText, verdictText } from '../advice.js';
import type { Mark } from '../squares.js';
import type { MinesTranslator } from '../types.js';

const NUMBERS_NAMED: Record<string, number> = { 'one-number': 1, 'two-numbers': 2 };

interface Options {
  t(): MinesTranslator;
  /** Names a place as it stands on the screen. */
  placeName(position: Position): string;
  /** For everyone, with more for screen readers. */
  show(text: string, spoken?: string): void;
  /** For screen readers alone. */
  say(text: string): void;
  pointAt(square: Square): void;
  onError(error: unknown): void;
}

function marksOf(grid: Grid, step: Step, withSquare: boolean): Map<Square, Mark> {
  // The reason speaks of the first numbers; the rest only prove the mines that it relies on.
  const named = NUMBERS_NAMED[step.rule!] ?? Infinity;
  const marks = new Map<Square, Mark>(
    step.because.map((at, index) => [grid.square(at), index < named ? 'because' : 'support']),
  );
  return withSquare ? marks.set(grid.square(step), step.kind) : marks;
}

/** What the solver tells the player: hints, and the verdict on a loss. */
export class Coach {
  readonly advising: SlicedTask;

  #host: ReactiveControllerHost;
  #options: Options;
  #marks?: ReadonlyMap<Square, Mark>;
  #verdict?: string;
  #step?: Step;
  #presses = 0;

  constructor(host: ReactiveControllerHost, options: Options) {
    this.#host = host;
    this.#options = options;
    this.advising = new SlicedTask(options.onError, host);
  }

  get marks(): ReadonlyMap<Square, Mark> | undefined {
    return this.#marks;
  }

  get verdict(): string | undefined {
    return this.#verdict;
  }

  /** Call when a board begins, and after each move. */
  follow(game: Minesweeper): void {
    const { first } = game.setup;
    this.advising.cancel();
    this.#presses = 0;
    this.#step = this.#verdict = undefined;
    this.#marks =
      game.status === 'ready' && first !== undefined ? new Map([[first, 'start']]) : undefined;
    this.#host.requestUpdate();
    if (game.status !== 'lost') return;
    // On a board too intricate to judge, no verdict is better than an error.
    const fail = (error: unknown): unknown =>
      error instanceof Refusal || this.#options.onError(error);
    this.advising.run(judgeLoss(game), (verdict) => this.#giveVerdict(game, verdict), fail);
  }

  /** One press of Hint. `near` is where the player is. */
  hint(game: Minesweeper, near: Square): void {
    const { t, show } = this.#options;
    if (game.startsSafely) return show(t()(game.layout ? 'tipStart' : 'hintFirst'));
    this.#presses++;
    if (this.#step) return this.#showStep(game, this.#step);
    if (this.advising.busy) return;
    const work = nextStep(game.seen, game.setup.mines, game.grid.position(near));
    this.advising.run(work, (step) => this.#showStep(game, step));
  }

  #showStep({ grid, seen }: Minesweeper, step: Step): void {
    const t = this.#options.t();
    const answers = this.#presses > 1 || !step.because.length;
    const text = answers ? stepText(t, step, seen) : t('hintLook');
    const places = answers ? [step] : step.because;
    this.#step = step;
    this.#marks = marksOf(grid, step, answers);
    this.#options.pointAt(grid.square(places[0]));
    this.#options.show(text, `${places.map(this.#options.placeName).join('; ')}: ${text}`);
  }

  #giveVerdict({ grid, seen }: Minesweeper, verdict: Verdict): void {
    const t = this.#options.t();
    const namesSquare = verdict.kind === 'needless';
    if (verdict.kind !== 'forced') this.#marks = marksOf(grid, verdict.step, namesSquare);
    this.#verdict = verdictText(t, verdict, seen);
    this.#options.say(
      `${this.#verdict} ${namesSquare ? this.#options.placeName(verdict.step) : ''}`,
    );
  }
}
