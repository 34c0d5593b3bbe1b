import type { Change } from '../../model/mines/field.js';
import type { Square } from '../../model/mines/grid.js';
import type { MinesState } from '../../model/mines/minesweeper.js';
import type { ActionKind } from '../../model/mines/recording.js';
import type { Refusal } from '../../model/refusal.js';
import { isOver } from '../../model/status.js';
import { Coach } from './coach.js';
import { Dealer } from './dealer.js';
import { assist, isKnown, noteKnown } from './known-boards.js';
import { symbolName } from './narration.js';
import { ReplayPlayer } from './replay-player.js';
import { Task } from './task.js';
import type { MinesShell } from './types.js';

/** Carries the player's actions to the model, and what came of them to everything else. */
export class Play {
  /** The latest move. */
  move?: { square: Square };

  readonly coach: Coach;
  readonly dealer: Dealer;
  readonly replay: ReplayPlayer;
  readonly laying: Task;

  #shell: MinesShell;

  constructor(shell: MinesShell, pointAt: (square: Square) => void) {
    this.#shell = shell;
    this.coach = new Coach(shell, pointAt);
    this.dealer = new Dealer(shell, this.#onBegin);
    this.replay = new ReplayPlayer(shell, pointAt);
    this.laying = new Task(shell.host);
  }

  get state(): MinesState {
    const { state } = this.#shell.game;
    return this.laying.busy ? { ...state, status: 'generating' } : state;
  }

  get tasks(): Task[] {
    return [this.laying, this.coach.advising, this.coach.counting, this.replay.judging];
  }

  act(kind: ActionKind, square: Square): void {
    const { game } = this.#shell;
    if (this.laying.busy) return;
    if (game.needsMines(kind, square)) return this.#lay(() => this.act(kind, square), square);
    const isFirst = game.status === 'ready';
    const hitsBefore = game.hits.length;
    const change = game.play(kind, square);
    if (!change.length) return;
    const hit = game.hits.length > hitsBefore;
    this.replay.close();
    this.move = { square };
    if (isFirst || isOver(game.status)) this.#checkFairness();
    const sound = hit ? 'miss' : kind === 'flag' ? 'mark' : 'move';
    this.#shell.moved({ action: kind, ...game.grid.position(square) }, sound);
    if (!isOver(game.status)) this.#narrate(kind, change, hit);
    this.coach.follow(kind !== 'flag');
  }

  cheat(): void {
    const { game, ledger, rules, id } = this.#shell;
    if (this.laying.busy || game.status === 'paused' || isOver(game.status)) return;
    // Having seen the daily board is the day's one try.
    if (game.setup.date && id) ledger.book.count(rules.table(game), id, false);
    this.#lay(() => {
      game.toggleCheat();
      assist(this.#shell);
      this.coach.follow(false);
    });
  }

  /** The mines may have been shown meanwhile: by a replay, another element or another tab. */
  #checkFairness(): void {
    const { game } = this.#shell;
    const { layout, date } = game.setup;
    if (date && this.dealer.wasTried(game.setup)) this.#shell.id = '';
    game.assisted ||= !this.#shell.id || isKnown(layout);
    if (game.assisted || isOver(game.status)) noteKnown(layout);
  }

  /** Lays the mines if need be, in slices, and then goes on. */
  #lay(then: () => void, first?: Square): void {
    const shell = this.#shell;
    const offerSafeStart = (refusal: Refusal): void => {
      const { numbered } = this.dealer;
      const run = (): void => {
        shell.rules.board().focus();
        shell.call(() => this.dealer.deal({ ...numbered, start: 'safe' }));
      };
      shell.report(refusal, { label: shell.t('useSafe'), run });
    };
    const goOn = (): void => {
      then();
      shell.clock.sync();
    };
    this.laying.run(shell.game.lay(first), goOn, offerSafeStart);
  }

  #onBegin = (): void => {
    const shell = this.#shell;
    const { game } = shell;
    this.laying.cancel();
    this.replay.close();
    this.move = undefined;
    this.coach.reset();
    const announce = (): void => {
      this.#checkFairness();
      shell.ready();
    };
    if (game.setup.date) this.#lay(announce);
    else announce();
  };

  #narrate(kind: ActionKind, change: Change, hit: boolean): void {
    const { t, game, announcer } = this.#shell;
    const { row, column } = game.grid.position(change[0]);
    const symbol = symbolName(t, game.seen[row][column]);
    const opened = t('opened', { count: change.length });
    if (hit) {
      const count = game.state.lives;
      announcer.show(count ? t('mineHit', { count }) : t('lastLife'));
    } else if (kind === 'flag') announcer.say(symbol);
    else announcer.say(change.length > 1 || kind === 'chord' ? opened : `${opened}: ${symbol}`);
  }
}
