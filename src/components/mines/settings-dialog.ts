import { html, type TemplateResult } from 'lit';
import { isWhole, typedNumber } from '../../model/input.js';
import { LONGEST_SHOWN_SIDE, SHORTEST_SIDE } from '../../model/mines/layout.js';
import {
  defaultStart,
  LEVEL_NAMES,
  LEVELS,
  MOST_LIVES,
  START_NAMES,
  type Level,
  type NamedLevel,
  type Start,
} from '../../model/mines/levels.js';
import type { BoardOptions, Setup } from '../../model/mines/setup.js';
import { THEMES, type Theme } from '../common/appearance.js';
import { renderButton, renderSubmit } from '../common/controls.js';
import type { Modal } from '../common/dialog.js';
import type { Dealer } from './dealer.js';
import type { MinesKey, MinesShell } from './types.js';

const SIZE_FIELDS = ['rows', 'columns', 'mines'] as const;
type SizeField = (typeof SIZE_FIELDS)[number];
type Draft = Record<SizeField | 'lives', string> & { level: Level; start: Start; theme: Theme };

const LIVES = Array.from({ length: MOST_LIVES + 1 }, (_, lives) => String(lives));

function sizeTexts({ rows, columns, mines }: Pick<Setup, SizeField>): Record<SizeField, string> {
  return { rows: `${rows}`, columns: `${columns}`, mines: `${mines}` };
}

/** The range that a field must be in, if it is not. */
function missedRange(draft: Draft, field: SizeField): { least: number; most: number } | undefined {
  const side = (name: SizeField): number =>
    missedRange(draft, name) ? LONGEST_SHOWN_SIDE : typedNumber(draft[name]);
  const [least, most] =
    field === 'mines'
      ? [1, side('rows') * side('columns') - 1]
      : [SHORTEST_SIDE, LONGEST_SHOWN_SIDE];
  return isWhole(typedNumber(draft[field]), least, most) ? undefined : { least, most };
}

/** A start that is just the level's own is left out, so that it follows the level. */
function optionsOf(draft: Draft): BoardOptions {
  const { level, start } = draft;
  const options: BoardOptions = { level, lives: +draft.lives };
  if (start !== defaultStart(level)) options.start = start;
  if (level === 'custom')
    for (const field of SIZE_FIELDS) options[field] = typedNumber(draft[field]);
  return options;
}

/** The Settings dialog. Nothing changes until Apply, and a new game begins only if it must. */
export function settingsDialog(shell: MinesShell, dealer: Dealer): () => Modal {
  const { t, host } = shell;
  const { level, start, lives } = dealer.numbered;
  const draft: Draft = {
    ...sizeTexts(dealer.numbered),
    level,
    start,
    lives: `${lives}`,
    theme: shell.theme,
  };
  const before = JSON.stringify(optionsOf(draft));

  const onInput = ({ target }: Event): void => {
    const { name, value } = target as HTMLInputElement;
    const hadOwnStart = draft.start === defaultStart(draft.level);
    Object.assign(draft, { [name]: value });
    if (SIZE_FIELDS.includes(name as SizeField)) draft.level = 'custom';
    if (name === 'level' && value !== 'custom')
      Object.assign(draft, sizeTexts(LEVELS[value as NamedLevel]));
    if (name !== 'start' && hadOwnStart) draft.start = defaultStart(draft.level);
    host.requestUpdate();
  };

  const submit = (form: HTMLFormElement): void => {
    const wrong = SIZE_FIELDS.find((field) => missedRange(draft, field));
    if (wrong) return form[wrong].focus();
    const board = optionsOf(draft);
    shell.closeModal();
    shell.call(() => {
      if (draft.theme !== shell.theme) {
        shell.appearance.theme = undefined;
        shell.ledger.remember({ theme: draft.theme });
      }
      if (JSON.stringify(board) === before) return;
      shell.ledger.remember({ board });
      dealer.change(board);
    });
  };

  const renderChoice = (
    name: keyof Draft,
    legend: MinesKey,
    values: readonly string[],
  ): TemplateResult =>
    html`<fieldset>
      <legend>${t(legend)}</legend>
      ${values.map(
        (value) =>
          html`<label>
            <input type="radio" name=${name} value=${value} .checked=${draft[name] === value} />
            ${name === 'lives' ? value : t(value as MinesKey)}
          </label>`,
      )}
    </fieldset>`;

  const renderSize = (field: SizeField): TemplateResult => {
    const range = missedRange(draft, field);
    return html`<div>
      <label>
        ${t(field)}
        <input
          name=${field}
          inputmode="numeric"
          autocomplete="off"
          aria-invalid=${!!range}
          aria-describedby="${field}-range"
          .value=${draft[field]}
        />
      </label>
      <p id="${field}-range" class="problem">${range && t('selectRange', range)}</p>
    </div>`;
  };

  return () => {
    const [rows, columns, mines] = SIZE_FIELDS.map((field) => typedNumber(draft[field]));
    const fits = !SIZE_FIELDS.some((field) => missedRange(draft, field));
    return {
      t,
      title: t('settings'),
      body: html`<form class="settings" @input=${onInput}>
        ${renderChoice('level', 'level', LEVEL_NAMES)}
        <div class="sizes">${SIZE_FIELDS.map(renderSize)}</div>
        <p>${fits ? t('density', { share: t.percent(mines / rows / columns) }) : ''}</p>
        ${renderChoice('start', 'start', START_NAMES)}
        <p>${t(`${draft.start}Start`)}</p>
        ${renderChoice('lives', 'extraLives', LIVES)} ${renderChoice('theme', 'theme', THEMES)}
        <footer>
          ${renderButton(t('cancel'), shell.closeModal)} ${renderSubmit(t('apply'), submit)}
        </footer>
      </form>`,
    };
  };
}
