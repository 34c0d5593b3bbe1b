import { html, type TemplateResult } from 'lit';
import type { Level, Size } from '../../../model/board/levels.js';
import { timeText } from '../../../model/time-text.js';
import type { MinesTranslator } from '../types.js';

/** A level to choose, with its board drawn to scale. A custom level may have no size yet. */
export function renderSizeCard(
  t: MinesTranslator,
  level: Level,
  chosen: Level,
  size?: Size,
  bestMs?: number,
): TemplateResult {
  const best = bestMs !== undefined && html`<b>${t('layoutBest', { time: timeText(bestMs) })}</b>`;
  return html`<label class=${level}>
    <input
      type="radio"
      name="level"
      value=${level}
      aria-label=${t(level)}
      aria-describedby=${level}
      .checked=${level === chosen}
    />
    <i .style=${size ? `--rows:${size.rows};--columns:${size.columns}` : ''}></i>
    <b>${t(level)}</b>
    <small id=${level}>
      ${size && html`${size.rows}×${size.columns} <br />${best || t('mineCount', { count: size.mines })}`}
    </small>
  </label>`;
}
