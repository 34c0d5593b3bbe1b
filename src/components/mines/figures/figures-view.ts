import type { ReactiveControllerHost, TemplateResult } from 'lit';
import { bestKnown, bestKnownPlay } from '../../../model/mines/best-known.js';
import { figuresOf } from '../../../model/mines/figures.js';
import type { Round } from '../../../model/mines/round.js';
import type { Recording } from '../../../model/mines/recording.js';
import type { MinesSession } from '../../../model/mines/session.js';
import type { Control } from '../../controls/controls.js';
import { SlicedTask } from '../../host/sliced-task.js';
import type { Look } from '../../shell/look.js';
import { piece } from '../../shell/piece.js';
import type { Mode } from '../mode.js';
import type { MinesKey } from '../types.js';
import type { FiguresTable } from './figures-table.js';

/** Draws the figures of a game. It searches for the best play of one board at a time, when asked. */
export class FiguresView {
  readonly task: SlicedTask;

  #look: Look<MinesKey>;
  #board?: string;
  #found?: Recording;

  constructor(host: ReactiveControllerHost, session: MinesSession, look: Look<MinesKey>) {
    this.task = new SlicedTask(session.report, host);
    this.#look = look;
    session.subscribe(({ type }) => type === 'begin' && this.#callOff());
  }

  /** Missing at first. The host is drawn again when it is found. */
  bestPlayOf(game: Round): Recording | undefined {
    const layout = game.layout!;
    if (this.#board !== layout.join()) {
      this.#board = layout.join();
      this.#found = undefined;
      this.task.runSoon(bestKnownPlay(layout), (found) => (this.#found = found));
    }
    return this.#found;
  }

  render({ game, metadata }: Pick<Mode, 'game' | 'metadata'>, watch?: Control): TemplateResult {
    const figures = figuresOf(game, metadata);
    const best = game.setup.position ? undefined : bestKnown(game, figures, this.bestPlayOf(game));
    const { t } = this.#look;
    return piece<FiguresTable>('mines-figures', { slot: 'figures', t, figures, best, watch });
  }

  #callOff(): void {
    if (this.task.busy) this.#board = undefined;
    this.task.cancel();
  }
}
