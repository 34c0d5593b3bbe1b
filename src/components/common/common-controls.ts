import { html, type TemplateResult } from 'lit';
import { isOver, isUnderWay } from '../../model/status.js';
import type { Control } from './controls.js';
import * as icons from './icons.js';
import { accessKeyName, type HiddenButton } from './presence.js';
import { selectDialog } from './select-dialog.js';
import type { Playable, Shell } from './shell.js';

/** The methods that both game elements have. */
export interface GameMethods {
  newGame(): void;
  restart(): void;
  selectGame(game: number): void;
  pause(): void;
  resume(): void;
  hint(): void;
}

export type KeyLine = [keys: string, meaning: string];
export type NamedButton = HiddenButton & { name: string };

type CommonControl = 'newGame' | 'restart' | 'hint' | 'pause' | 'select' | 'scores' | 'help';

/** The controls that both games have. `help` gives the body of the Help dialog. */
export function commonControls<Game extends Playable, Key extends string>(
  shell: Shell<Game, Key>,
  methods: GameMethods,
  help: () => TemplateResult,
): Record<CommonControl, Control> {
  const { t, game, host, clock } = shell;
  const askForGame = selectDialog(
    t,
    (number) => methods.selectGame(number),
    shell.closeModal,
    () => host.requestUpdate(),
  );
  return {
    newGame: {
      name: 'new',
      label: t('newGame'),
      icon: icons.NEW_ICON,
      keys: ['n', 'f2'],
      run: () => methods.newGame(),
    },
    restart: {
      name: 'restart',
      label: t('restart'),
      icon: icons.RESTART_ICON,
      run: () => methods.restart(),
    },
    hint: {
      name: 'hint',
      label: t('hint'),
      icon: icons.HINT_ICON,
      keys: ['h'],
      idle: isOver(game.status),
      run: () => methods.hint(),
    },
    pause: {
      name: 'pause',
      label: t('pause'),
      icon: icons.PAUSE_ICON,
      keys: ['p'],
      pressed: clock.pausedByPlayer,
      idle: !isUnderWay(game.status),
      run: () => (clock.pausedByPlayer ? methods.resume() : methods.pause()),
    },
    select: {
      name: 'select',
      label: t('selectGame'),
      icon: icons.SELECT_ICON,
      run: () => shell.openModal(askForGame),
    },
    scores: { name: 'scores', label: t('scores'), icon: icons.SCORES_ICON, run: shell.openScores },
    help: {
      name: 'help',
      label: t('help'),
      icon: icons.HELP_ICON,
      run: () => shell.openModal(() => ({ t, title: t('help'), body: help() })),
    },
  };
}

export function aboutButton<Game extends Playable, Key extends string>(
  shell: Shell<Game, Key>,
  product: string,
): NamedButton {
  const { t, rules } = shell;
  const body = (): TemplateResult =>
    html`<p><b>${product}</b> · ${t('version', { version: VERSION })}</p>
      <p>${rules.title()}</p>`;
  const run = (): void => shell.openModal(() => ({ t, title: t('about'), body: body() }));
  return { name: 'about', label: t('about'), accessKey: 'a', run };
}

/** The list of keys for Help: a game's own, then those of the controls and buttons in use. */
export function renderKeys<Game extends Playable, Key extends string>(
  { t, appearance }: Shell<Game, Key>,
  own: KeyLine[],
  controls: Control[],
  buttons: NamedButton[],
): TemplateResult {
  const lines: KeyLine[] = [['← ↑ ↓ →', t('keyMove')], ...own];
  for (const { keys, label } of controls.filter(appearance.shows)) {
    if (keys) lines.push([keys.join(', ').toUpperCase(), label]);
  }
  for (const { accessKey, label } of buttons.filter(appearance.shows)) {
    lines.push([accessKeyName(accessKey.toUpperCase()), label]);
  }
  return html`<h3>${t('keys')}</h3>
    <ul class="keys">
      ${lines.map(([keys, meaning]) => html`<li><kbd dir="auto">${keys}</kbd> ${meaning}</li>`)}
    </ul>`;
}
