import { html, type TemplateResult } from 'lit';

// Outlines on a 20 × 20 grid.
export const NEW_ICON = 'M10 4v12M4 10h12';
export const RESTART_ICON = 'M4 11a6 6 0 1 0 1-5L4 7M4 3v4h4';
export const SELECT_ICON = 'M8 3 6 17M14 3l-2 14M4 7h13M3 13h13';
export const HINT_ICON = 'M8 14v-2a5 5 0 1 1 4 0v2zM8 17h4';
export const PAUSE_ICON = 'M7 4v12M13 4v12';
export const PLAY_ICON = 'M6 4v12l10-6z';
export const SCORES_ICON = 'M6 3h8v5a4 4 0 0 1-8 0zM10 12v5M7 17h6M6 5H3q0 4 3 4M14 5h3q0 4-3 4';
export const HELP_ICON = 'M7 7a3 3 0 1 1 4 3q-1 0-1 3M10 16v.1';
export const MENU_ICON = 'M4 5h12M4 10h12M4 15h12';
export const CLOSE_ICON = 'M5 5l10 10M15 5 5 15';
export const SOUND_ICON = 'M3 8v4h3l4 4V4L6 8zM13 8q2 2 0 4M15 5q5 5 0 10';
export const MUTED_ICON = 'M3 8v4h3l4 4V4L6 8zM13 8l4 4M17 8l-4 4';
export const FULL_SCREEN_ICON = 'M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4';
export const RESULT_ICON = 'M3 4h14v12H3zM6 8h8M6 12h4';
export const DELETE_ICON = 'M4 6h12M8 6V3h4v3M5 6l1 11h8l1-11';
export const PENCIL_ICON = 'M4 16l1-4 8-8 3 3-8 8z';
export const ERASER_ICON = 'M17 16H7l-4-4 9-9 5 5-8 8M7 8l5 5';
export const SETTINGS_ICON = 'M3 6h14M3 14h14M7 3v6M13 11v6';
export const LEVEL_ICON = 'M4 16v-4M10 16V8M16 16V4';
export const DAILY_ICON = 'M4 5h12v12H4zM4 9h12M7 3v3M13 3v3';
export const CHANCES_ICON = 'M15 4 5 16M6 4a2 2 0 1 0 .1 0M14 12a2 2 0 1 0 .1 0';
export const SHARE_ICON = 'M10 12V3M7 6l3-3 3 3M4 10v7h12v-7';
export const FLAG_ICON = 'M6 17V3l10 4-10 4';
export const ZOOM_IN_ICON = 'M9 3a6 6 0 1 0 .1 0M14 14l3 3M7 9h4M9 7v4';
export const ZOOM_OUT_ICON = 'M9 3a6 6 0 1 0 .1 0M14 14l3 3M7 9h4';
export const BACK_ICON = 'M12 5l-5 5 5 5';
export const FORWARD_ICON = 'M8 5l5 5-5 5';
export const UNDO_ICON = 'M7 4 3 8l4 4M3 8h10a4 4 0 0 1 0 8h-3';
export const REDO_ICON = 'M13 4l4 4-4 4M17 8H7a4 4 0 0 0 0 8h3';
export const SHUFFLE_ICON = 'M3 6h3l7 8h4M3 14h3l7-8h4M15 4l2 2-2 2M15 12l2 2-2 2';
export const UNFINISHED_ICON = 'M3 7h10v10H3zM7 7V3h10v10h-4';
export const FIGURES_ICON = 'M3 4h14v12H3zM3 8h14M3 12h14M9 4v12';
export const RETRY_ICON = 'M3 14h14M6 14q0-8 9-8M12 3l3 3-3 3';
export const DIG_ICON = 'M10 6a4 4 0 1 0 .1 0M10 2v4M10 14v4M2 10h4M14 10h4';
export const MORE_ICON = 'M4 10h.1M10 10h.1M16 10h.1';
export const TICK_ICON = 'M4 11l4 4 8-9';
export const DOWN_ICON = 'M5 8l5 5 5-5';

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${path} /></svg>`;
}
