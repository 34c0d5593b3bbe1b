import type { Control } from '../controls/controls.js';
import type { Fit } from './fit.js';

/** The four buttons of the classic game. */
const CLASSIC = ['new', 'restart', 'select', 'scores'];
/** They change how the game looks and sounds, and may be pressed several times over. */
const SMALL = ['zoomOut', 'zoomIn', 'sound', 'fullScreen'];
/** A row that is too short gives these to the menu, the first one first. */
const DISPENSABLE = [
  ...SMALL.toReversed(),
  'shuffle',
  'redo',
  'new',
  'clearNotes',
  'undo',
  'hint',
  'result',
];

export const isClassic = ({ name }: Control): boolean => CLASSIC.includes(name);

export interface Places {
  /** Beside the menu. */
  pinned: Control[];
  menu: Control[];
  /** A row of icons in the menu. */
  small: Control[];
  /** Under the board. */
  row: Control[];
}

const isIn =
  (names: string[]) =>
  ({ name }: Control): boolean =>
    names.includes(name);

/** Where each control stands. They keep their order. A replay has its own bar in place of the row. */
export function placesOf(toolbar: Control[], tools: Control[], fit: Fit, hasRow: boolean): Places {
  const hasFour = fit.arrangement === 'wide' || (fit.arrangement === 'side' && !fit.isCramped);
  const classic = toolbar.filter(isIn(hasFour ? CLASSIC : ['new']));
  // With none of the game's own buttons, the small tools have the row to themselves.
  const isSparse = !toolbar.some(isClassic);
  let row = hasRow ? [...classic, ...tools.filter((tool) => isSparse || !isIn(SMALL)(tool))] : [];
  for (const name of DISPENSABLE)
    if (row.length > fit.places) row = row.filter((control) => control.name !== name);
  const rest = [...toolbar, ...tools.filter((tool) => hasRow || isIn(SMALL)(tool))].filter(
    (control) => !row.includes(control),
  );
  const pinned = rest.length < 2 ? rest : rest.filter(isIn(fit.isTiny ? [] : ['daily']));
  const folded = rest.filter((control) => !pinned.includes(control));
  const small = folded.filter(isIn(SMALL));
  return { pinned, small, row, menu: folded.filter((control) => !small.includes(control)) };
}
