import { html, type TemplateResult } from 'lit';
import type { Minesweeper } from '../../model/mines/minesweeper.js';
import { restoreGame } from '../../model/mines/saved-game.js';
import type { Score } from '../../model/records/records.js';
import { ensure } from '../../model/records/shelf.js';
import { isOver } from '../../model/status.js';
import { clockText, timeText } from '../../model/time-text.js';
import {
  aboutButton,
  commonControls,
  renderKeys,
  type GameMethods,
  type NamedButton,
} from '../common/common-controls.js';
import { renderButton, type Control, type Reading } from '../common/controls.js';
import type { EndView } from '../common/end-dialog.js';
import { renderFrame } from '../common/frame.js';
import * as icons from '../common/icons.js';
import { figures, measure } from './figures.js';
import { boardKeys, renderRules } from './help.js';
import type { Intent, MinesBoard } from './mines-board.js';
import type { Play } from './play.js';
import { settingsDialog } from './settings-dialog.js';
import { copyResult, shareBoard } from './share.js';
import type { BoardView } from './squares.js';
import type { MinesShell } from './types.js';

const ZOOM_STEP = 1.25;

/** Lays out the game: which controls it has, and what its status, board and dialogs show. */
export class MinesView {
  /** The page that shared links lead to. */
  sharePage?: string;

  #shell: MinesShell;
  #play: Play;
  #methods: GameMethods;
  #board: () => MinesBoard;
  #flagMode = false;

  constructor(shell: MinesShell, play: Play, methods: GameMethods, board: () => MinesBoard) {
    this.#shell = shell;
    this.#play = play;
    this.#methods = methods;
    this.#board = board;
  }

  #control(
    name: 'chances' | 'daily' | 'share' | 'settings' | 'replay',
    icon: string,
    run: () => void,
  ): Control {
    return { name, label: this.#shell.t(name), icon, run: () => this.#shell.call(run) };
  }

  #onIntent = ({ detail: { kind, square } }: CustomEvent<Intent>): void => {
    const shell = this.#shell;
    const play = this.#play;
    if (play.replay.frame) return;
    shell.intend(() => play.act(kind === 'open' ? shell.game.clickKind(square) : kind, square));
  };

  #onReplay = ({ detail }: CustomEvent<Score>): void => {
    const shell = this.#shell;
    let game: Minesweeper;
    try {
      game = restoreGame(detail.replay);
      ensure(game.status === 'won');
    } catch {
      shell.closeModal();
      return shell.announcer.show(shell.t('badReplay'));
    }
    shell.call(() => this.#play.replay.open(game.recording));
  };

  #tools(): Control[] {
    const { t, host } = this.#shell;
    const zoom = (factor: number) => (): void => this.#board().viewport!.zoomBy(factor);
    const toggleMode = (): void => {
      this.#flagMode = !this.#flagMode;
      host.requestUpdate();
    };
    return [
      { label: t('flagMode'), icon: icons.FLAG_ICON, pressed: this.#flagMode, run: toggleMode },
      { label: t('zoomOut'), icon: icons.ZOOM_OUT_ICON, keys: ['-'], run: zoom(1 / ZOOM_STEP) },
      { label: t('zoomIn'), icon: icons.ZOOM_IN_ICON, keys: ['+', '='], run: zoom(ZOOM_STEP) },
    ];
  }

  #hiddenButtons(): NamedButton[] {
    const shell = this.#shell;
    const button = (name: 'cheat' | 'easy', run: () => void): NamedButton => ({
      name,
      label: shell.t(name),
      accessKey: name[0],
      run: () => shell.call(run),
    });
    return [
      aboutButton(shell, shell.t('minesweeper')),
      button('cheat', () => this.#play.cheat()),
      button('easy', () => this.#play.dealer.easy()),
    ];
  }

  #readings(): Reading[] {
    const { t, game, rules } = this.#shell;
    const { frame } = this.#play.replay;
    const { state } = game;
    const { moves, minesLeft, elapsedMs } = frame ?? state;
    const readings: Reading[] = [
      [frame ? '' : t(state.level), frame ? t('replay') : rules.title(), 'title'],
      [t('moves'), moves],
      [t('score'), minesLeft, 'counter'],
      [t('time'), clockText(elapsedMs), 'counter'],
    ];
    if (game.setup.lives && !frame) readings.splice(2, 0, [t('lives'), state.lives]);
    return readings;
  }

  #boardView(): BoardView {
    const { t, game, theme } = this.#shell;
    const { coach, move, replay } = this.#play;
    const { seen, uncovered, status } = game;
    const look = { t, asText: theme === 'text' };
    if (replay.frame) return { ...look, ...replay.frame.board };
    if (status === 'paused')
      return { ...look, move, seen: seen.map((row) => '.'.repeat(row.length)) };
    return { ...look, move, seen, uncovered, marks: coach.marks, chances: coach.chances };
  }

  #tip(): string {
    const { t, game, id } = this.#shell;
    const { coach, replay, tasks } = this.#play;
    const { msToBeat, first } = game.setup;
    const progress = tasks.find((task) => task.progress !== undefined)?.progress;
    if (replay.frame) return replay.caption;
    if (coach.verdict && !this.#shell.end.open) return coach.verdict;
    if (progress !== undefined) return t('working', { share: t.percent(progress) });
    if (game.uncovered && !isOver(game.status)) return t('cheating');
    const tips = [msToBeat !== undefined && t('tipBeat', { time: timeText(msToBeat) })];
    if (game.status === 'ready') {
      const byTouch = matchMedia('(pointer:coarse)').matches;
      const general = this.#flagMode ? 'tipFlagMode' : byTouch ? 'tipTouch' : 'tipMouse';
      tips.push(t(first === undefined ? general : 'tipStart'), !id && t('tipTried'));
    } else if (this.#flagMode && !isOver(game.status)) tips.push(t('tipFlagMode'));
    return tips.filter(Boolean).join(' · ');
  }

  #endView(controls: Control[]): EndView {
    const shell = this.#shell;
    const { t, game } = shell;
    const won = game.status === 'won';
    const { msToBeat } = game.setup;
    const rows = figures(t, measure(game), won);
    const details = html`<details>
      <summary>${t('figures')}</summary>
      ${rows.map(([name, value, meaning]) => html`<p><b>${name} ${value}</b> ${meaning}</p>`)}
      ${
        shell.appearance.shows({ name: 'share' })
          ? renderButton(t('copyResult'), () => copyResult(shell))
          : ''
      }
    </details>`;
    const challenge = msToBeat === undefined ? '' : t('tipBeat', { time: timeText(msToBeat) });
    return { note: won ? challenge : this.#play.coach.verdict, details, controls };
  }

  render(): TemplateResult {
    const shell = this.#shell;
    const { t, game } = shell;
    const { coach, dealer, replay } = this.#play;
    const hiddenButtons = this.#hiddenButtons();
    const tools = this.#tools();
    const { newGame, restart, hint, pause, select, scores, help } = commonControls(
      shell,
      this.#methods,
      (): TemplateResult =>
        html`${renderRules(t, shell.theme === 'text')}
        ${renderKeys(shell, boardKeys(t), [...controls, ...tools], hiddenButtons)}`,
    );
    const settings = this.#control('settings', icons.SETTINGS_ICON, () => {
      shell.modal = settingsDialog(shell, dealer);
    });
    const share = this.#control('share', icons.SHARE_ICON, () => shareBoard(shell, this.sharePage));
    const watch = this.#control('replay', icons.PLAY_ICON, () => replay.open(game.recording));
    const daily = this.#control('daily', icons.DAILY_ICON, () => dealer.daily());
    const chances = {
      ...this.#control('chances', icons.CHANCES_ICON, coach.toggleChances),
      pressed: coach.showsChances,
      idle: isOver(game.status),
    };
    const controls = [
      newGame,
      restart,
      hint,
      pause,
      chances,
      daily,
      select,
      scores,
      share,
      settings,
      help,
    ];
    const status = replay.frame ? 'replaying' : game.status;
    return renderFrame(shell, {
      controls,
      tools,
      hiddenButtons,
      tip: this.#tip(),
      bar: replay.frame && replay.render(),
      end: () => this.#endView([newGame, restart, watch, share, settings]),
      status: html`<mines-status part="status" .readings=${this.#readings()}></mines-status>`,
      board: html`<mines-board
        part="board"
        class=${status}
        .view=${this.#boardView()}
        .flagMode=${this.#flagMode}
        .locked=${status !== 'ready' && status !== 'playing'}
        @board-intent=${this.#onIntent}
      ></mines-board>`,
      scoresDialog: html`<mines-scores-dialog
        exportparts="dialog"
        .view=${shell.scores.view}
        @scores-replay=${this.#onReplay}
      ></mines-scores-dialog>`,
    });
  }
}
