import { countMines, gridOf } from '../../mines/layout.js';
import type { ActionKind, Recording } from '../../mines/recording.js';
import { fieldAfter } from '../../mines/field-after.js';
import { threeBV } from '../../mines/three-bv.js';
import { setupLines } from './rawvf-setup.js';
import { SQUARE_PIXELS, type MouseCode } from './source.js';

const CLICKS: Record<ActionKind, MouseCode[]> = {
  reveal: ['lc', 'lr'],
  chord: ['mc', 'mr'],
  flag: ['rc', 'rr'],
};
/** By rows, columns and mines. Ranked players' Beginner is 8 × 8. */
const RAWVF_LEVELS: Partial<Record<string, string>> = {
  '8,8,10': 'Beginner',
  '9,9,10': 'Beginner',
  '16,16,40': 'Intermediate',
  '16,30,99': 'Expert',
};

function seconds(timeMs: number): string {
  return (timeMs / 1000).toFixed(3);
}

export function writeRawvf(recording: Recording): string {
  const { layout, actions, metadata } = recording;
  const grid = gridOf(layout);
  const { rows, columns } = grid;
  const mines = countMines(layout);
  const endTime = seconds(actions.at(-1)?.at ?? 0);
  const lines = [
    'RawVF_Version: Rev6',
    'Program: mines-game',
    ...(metadata?.player ? [`Player: ${metadata.player.replace(/[\s\p{Cc}]/gu, ' ')}`] : []),
    `Level: ${RAWVF_LEVELS[[rows, columns, mines].join()] ?? 'Custom'}`,
    `Width: ${columns}`,
    `Height: ${rows}`,
    `Mines: ${mines}`,
    ...setupLines(recording),
    'Marks: Off',
    `Time: ${endTime}`,
    `BBBV: ${threeBV(layout)}`,
    'Board:',
    ...layout.map((row) => row.replaceAll('X', '*').replaceAll('.', '0')),
    'Events:',
  ];
  const field = fieldAfter(recording, 0);
  const middle = (index: number): number => (index + 0.5) * SQUARE_PIXELS;
  for (const { kind, square, at } of actions) {
    const { row, column } = grid.position(square);
    const place = `${column + 1} ${row + 1} (${middle(column)} ${middle(row)})`;
    for (const code of CLICKS[kind]) lines.push(`${seconds(at)} ${code} ${place}`);
    field.play(kind, square);
  }
  // The format's reference parser fails on a `won` with a time.
  if (field.won || field.lost) lines.push(field.won ? 'won' : `${endTime} boom`);
  return `${lines.join('\n')}\n`;
}
