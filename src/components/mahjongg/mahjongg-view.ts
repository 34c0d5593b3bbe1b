import { html, type TemplateResult } from 'lit';
import type { Position } from '../../model/position.js';
import { clockText } from '../../model/time-text.js';
import {
  aboutButton,
  commonControls,
  renderKeys,
  type GameMethods,
  type KeyLine,
} from '../common/common-controls.js';
import type { Control, Reading } from '../common/controls.js';
import { renderFrame } from '../common/frame.js';
import type { TilesView } from './mahjongg-board.js';
import type { Play } from './play.js';
import type { MahjonggShell } from './types.js';

const UNDO_ICON = 'M7 4 3 8l4 4M3 8h10a4 4 0 0 1 0 8h-3';
const SHUFFLE_ICON = 'M3 6h3l7 8h4M3 14h3l7-8h4M15 4l2 2-2 2M15 12l2 2-2 2';

/** Lays out the game: which controls it has, and what its status, board and dialogs show. */
export function renderMahjongg(
  shell: MahjonggShell,
  play: Play,
  methods: GameMethods,
): TemplateResult {
  const { t, game, rules } = shell;
  const { status, board, selected, tilesLeft, elapsedMs } = game.state;
  const hiddenButtons = [aboutButton(shell, t('mahjongg'))];
  const keys: KeyLine[] = [
    [t('keyEnter'), t('keySelect')],
    ['A', t('keyFree')],
    ['J', t('keyNextFree')],
  ];
  const { newGame, restart, hint, pause, select, scores, help } = commonControls(
    shell,
    methods,
    (): TemplateResult =>
      html`<p>${t('tipPair')} ${t('helpDeals')}</p>
        <p>${t('helpAssisted')}</p>
        ${renderKeys(shell, keys, controls, hiddenButtons)}`,
  );
  const control = (name: 'undo' | 'shuffle', icon: string, applies: boolean): Control => ({
    name,
    label: t(name),
    icon,
    idle: !applies,
    run: () => shell.call(() => play[name]()),
  });
  const undo = { ...control('undo', UNDO_ICON, game.canUndo), keys: ['u'] };
  const shuffle = control('shuffle', SHUFFLE_ICON, game.canShuffle);
  const controls = [newGame, hint, undo, shuffle, restart, pause, select, scores, help];
  const readings: Reading[] = [
    [t('mahjongg'), rules.title(), 'title'],
    [t('tiles'), tilesLeft, 'counter'],
    [t('time'), clockText(elapsedMs), 'counter'],
  ];
  const tiles: TilesView = {
    ...(status !== 'paused' && play.marks),
    t,
    board,
    selected,
    isFree: (row, column) => game.isFree(row, column),
    asText: shell.theme === 'text',
    faceDown: status === 'paused',
  };
  const onIntent = ({ detail: { row, column } }: CustomEvent<Position>): void =>
    shell.intend(() => play.select(row, column));

  return renderFrame(shell, {
    controls,
    tools: [],
    hiddenButtons,
    tip: status === 'ready' ? t('tipPair') : status === 'lost' ? t('deadEnd') : '',
    end: () =>
      status === 'lost'
        ? { note: t('deadEnd'), controls: [undo, shuffle, restart, newGame] }
        : { controls: [newGame, restart, scores] },
    status: html`<mahjongg-status part="status" .readings=${readings}></mahjongg-status>`,
    board: html`<mahjongg-board
      part="board"
      .view=${tiles}
      @board-intent=${onIntent}
    ></mahjongg-board>`,
    scoresDialog: html`<mahjongg-scores-dialog
      exportparts="dialog"
      .view=${shell.scores.view}
    ></mahjongg-scores-dialog>`,
  });
}
