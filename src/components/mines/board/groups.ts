import { html, svg, type TemplateResult } from 'lit';
import type { Square } from '../../../model/board/grid.js';
import { gridOf } from '../../../model/board/layout.js';
import type { Position } from '../../../model/position.js';
import type { BoardView } from './squares.js';
import { Turning } from './turning.js';

/** The side of a square in the picture. */
const UNIT = 50;
const FIRST_HUE = 187;
/** Groups that follow each other lie close together, so their hues lie far apart. */
const HUE_STEP = 137;

/** A line from each square to those beside it. Drawn thick, they are the shape of them all. */
function shapeOf(places: Position[]): string {
  const lineTo = (from: Position, { row, column }: Position): string =>
    Math.hypot(row - from.row, column - from.column) > 1
      ? ''
      : `M${UNIT * from.column} ${UNIT * from.row}L${UNIT * column} ${UNIT * row}`;
  return places.flatMap((from) => places.map((to) => lineTo(from, to))).join('');
}

/** Outlines the groups of a sum over the squares, each with its mines. */
export function renderGroups({ seen, marks, isTurned }: BoardView): TemplateResult | undefined {
  const groups = [...new Set(marks?.values())].filter((mark) => typeof mark === 'object');
  if (!groups.length) return undefined;
  const grid = gridOf(seen);
  const turning = new Turning(grid, isTurned);
  const onScreen = (square: Square): Position => turning.toScreen(grid.position(square));
  const drawn = groups.map(({ squares, mines }, at) => {
    const places = squares.map(onScreen);
    const [{ row, column }] = places;
    return svg`<g color="hsl(${FIRST_HUE + HUE_STEP * at} 95% 80%)">
      <path d=${shapeOf(places)} /><path d=${shapeOf(places)} />
      <text x=${UNIT * column} y=${UNIT * row}>${mines}</text></g>`;
  });
  const box = [-0.5, -0.5, turning.columns, turning.rows].map((length) => UNIT * length);
  return html`<svg class="groups" viewBox=${box.join(' ')} aria-hidden="true">${drawn}</svg>`;
}
