import type { Square } from '../../model/mines/grid.js';
import { judgeLoss } from '../../model/mines/review.js';
import { nextStep, type Step } from '../../model/solver/hint.js';
import { mineChances } from '../../model/solver/probabilities.js';
import type { Verdict } from '../../model/solver/verdict.js';
import { isOver } from '../../model/status.js';
import { placeName } from '../common/place-name.js';
import { assist } from './known-boards.js';
import { chanceText } from './narration.js';
import type { Mark } from './squares.js';
import { Task } from './task.js';
import type { MinesKey, MinesShell } from './types.js';

const RULE_KEYS: Record<string, MinesKey> = {
  'two-numbers': 'whyPair',
  'several-numbers': 'whyGroup',
  'mine-total': 'whyTotal',
};

const NUMBERS_NAMED: Record<string, number> = { 'one-number': 1, 'two-numbers': 2 };

/** What the solver tells the player: hints, mine chances and the verdict on a loss. */
export class Coach {
  marks?: ReadonlyMap<Square, Mark>;
  chances?: Float64Array;
  showsChances = false;
  verdict?: string;

  readonly advising: Task;
  readonly counting: Task;

  #shell: MinesShell;
  #pointAt: (square: Square) => void;
  #step?: Step;
  #presses = 0;

  constructor(shell: MinesShell, pointAt: (square: Square) => void) {
    this.#shell = shell;
    this.#pointAt = pointAt;
    this.advising = new Task(shell.host);
    this.counting = new Task(shell.host);
  }

  /** Call when a board begins. Chances go off, or they would mark it as assisted unasked. */
  reset(): void {
    this.showsChances = false;
    this.follow(true);
    const { setup, status } = this.#shell.game;
    if (setup.first === undefined || status !== 'ready') return;
    this.#pointAt(setup.first);
  }

  /** Call after each move. A flag changes no chance, because flags are never trusted. */
  follow(opened: boolean): void {
    const { game } = this.#shell;
    const { first } = game.setup;
    this.advising.cancel();
    this.#presses = 0;
    this.#step = this.verdict = undefined;
    this.marks =
      game.status === 'ready' && first !== undefined ? new Map([[first, 'start']]) : undefined;
    if (opened) this.#countChances();
    // On a board too intricate to judge, no verdict is better than an error.
    if (game.status === 'lost') this.advising.run(judgeLoss(game), this.#giveVerdict);
  }

  toggleChances = (): void => {
    this.showsChances = !this.showsChances;
    if (this.showsChances) assist(this.#shell);
    this.#countChances();
  };

  /** One press of Hint. `near` is where the player is. */
  hint(near: Square): void {
    const { game, t, announcer, report } = this.#shell;
    if (isOver(game.status) || game.status === 'paused') return;
    assist(this.#shell);
    if (this.#startsSafely()) return announcer.show(t(game.layout ? 'tipStart' : 'hintFirst'));
    this.#presses++;
    if (this.#step) return this.#showStep(this.#step);
    const work = nextStep(game.seen, game.setup.mines, game.grid.position(near));
    if (!this.advising.busy) this.advising.run(work, this.#showStep, report);
  }

  /** Before the first move of such a board, the player knows more than the solver does. */
  #startsSafely(): boolean {
    const { status, setup } = this.#shell.game;
    return (
      status === 'ready' && setup.start !== 'fixed' && !(setup.layout && setup.first === undefined)
    );
  }

  #countChances(): void {
    const { game, report } = this.#shell;
    this.counting.cancel();
    this.chances = undefined;
    if (!this.showsChances || isOver(game.status) || this.#startsSafely()) return;
    const work = mineChances(game.seen, game.setup.mines);
    this.counting.run(work, (chances) => (this.chances = chances), report);
  }

  #mark(step: Step, withSquare: boolean): void {
    const { grid } = this.#shell.game;
    // The reason speaks of the first numbers; the rest only prove the mines that it relies on.
    const named = NUMBERS_NAMED[step.rule!] ?? Infinity;
    const marks = new Map<Square, Mark>(
      step.because.map((at, index) => [grid.square(at), index < named ? 'because' : 'support']),
    );
    this.marks = withSquare ? marks.set(grid.square(step), step.kind) : marks;
  }

  #reason({ rule, kind, because }: Step): string {
    const { t, game } = this.#shell;
    const [a, b] = because.map(({ row, column }) => game.seen[row][column]);
    return rule ? t(RULE_KEYS[rule] ?? (kind === 'safe' ? 'whyFull' : 'whyShort'), { a, b }) : '';
  }

  #showStep = (step: Step): void => {
    const { t, game, announcer } = this.#shell;
    const { kind, because, row, column } = step;
    const answers = this.#presses > 1 || !because.length;
    const isWrongFlag = kind === 'safe' && game.seen[row][column] === 'F';
    const answer =
      kind === 'guess'
        ? t('hintGuess', { chance: chanceText(t, step.chance) })
        : `${t(isWrongFlag ? 'hintFlag' : kind === 'safe' ? 'hintSafe' : 'hintMine')} ${this.#reason(step)}`;
    const text = answers ? answer : t('hintLook');
    const places = answers ? [step] : because;
    this.#step = step;
    this.#mark(step, answers);
    this.#pointAt(game.grid.square(places[0]));
    announcer.show(text, `${places.map((place) => placeName(t, place)).join('; ')}: ${text}`);
  };

  #giveVerdict = (verdict: Verdict): void => {
    const { t, announcer } = this.#shell;
    let place = '';
    if (verdict.kind === 'forced') {
      const [chance, safest] = [verdict.chance, verdict.safest].map((odds) => chanceText(t, odds));
      this.verdict = t(chance === safest ? 'lossUnlucky' : 'lossForced', { chance, safest });
    } else if (verdict.kind === 'needless') {
      this.#mark(verdict.step, true);
      this.verdict = t('lossNeedless');
      place = placeName(t, verdict.step);
    } else {
      this.#mark(verdict.step, false);
      this.verdict = `${t('lossProvable')} ${this.#reason(verdict.step)}`;
    }
    announcer.say(`${this.verdict} ${place}`);
  };
}
