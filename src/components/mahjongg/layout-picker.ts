import type { ReactiveElement, TemplateResult } from 'lit';
import {
  nextLayout,
  readWins,
  type OwnLayout,
  type Wins,
} from '../../model/mahjongg/collection.js';
import type { MahjonggSession } from '../../model/mahjongg/session.js';
import { piece } from '../shell/piece.js';
import { suitsScreen } from './geometry.js';
import type { LayoutDialog } from './layout-dialog.js';
import type { MahjonggTranslator } from './types.js';

type Host = ReactiveElement & { ownLayouts?: readonly OwnLayout[] };

/** The two ways to another layout: the picker, and Next layout. Both go by what has been won. */
export class LayoutPicker {
  #host: Host;
  #session: MahjonggSession;
  /** As they were when the picker last opened. */
  #wins?: Wins;

  constructor(host: Host, session: MahjonggSession) {
    this.#host = host;
    this.#session = session;
  }

  /** When the picker opens. */
  async read(): Promise<void> {
    this.#wins = await readWins(this.#session.scores);
    this.#host.requestUpdate();
  }

  pick = (layout: string): void => {
    if (layout !== this.#session.game.setup.layout) this.#session.pick(layout);
  };

  async goOn(): Promise<void> {
    const { game } = this.#session;
    await this.read();
    if (game !== this.#session.game) return;
    this.pick(nextLayout(game.setup.layout, this.#own, this.#wins!, this.#suits));
  }

  render(t: MahjonggTranslator): TemplateResult {
    const { layout } = this.#session.game.setup;
    const shown = { t, layout, own: this.#own, wins: this.#wins, suits: this.#suits };
    return piece<LayoutDialog>('mahjongg-layout-dialog', shown);
  }

  get #own(): readonly OwnLayout[] {
    return this.#host.ownLayouts ?? [];
  }

  #suits = (layout: string): boolean => suitsScreen(layout, this.#host.clientWidth);
}
