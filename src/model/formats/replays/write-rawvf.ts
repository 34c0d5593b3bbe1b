import { countMines, gridOf } from '../../board/layout.js';
import type { Action } from '../../board/action.js';
import {
  clickCounts,
  listCounts,
  type PointerSample,
  type Recording,
} from '../../mines/recording.js';
import { threeBV } from '../../board/three-bv.js';
import { TrailRecorder } from '../../mines/trail-recorder.js';
import { finish } from '../../work.js';
import { Mouse } from './mouse.js';
import { setupLines } from './rawvf-setup.js';
import { SQUARE_PIXELS, type MouseInput, type ReplayResult } from './source.js';
import { eventsOf } from './trail-events.js';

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

function eventLine({ code, ms, x, y }: MouseInput): string {
  const [column, row] = [x, y].map((pixel) => Math.floor(pixel / SQUARE_PIXELS) + 1);
  return `${seconds(ms)} ${code}${code === 'mt' ? '' : ` ${column} ${row} (${x} ${y})`}`;
}

interface Played {
  events: MouseInput[];
  result: ReplayResult;
  /** As `unrecordedClicks`. */
  missing: number[];
  /** The events make the recording's actions, and no more than its clicks. */
  isTrue: boolean;
}

function play(recording: Recording, trail: readonly PointerSample[]): Played {
  const { layout, lives, position, actions, metadata } = recording;
  const events = eventsOf(trail);
  const mouse = new Mouse({
    format: 'RAWVF',
    layout,
    player: '',
    events,
    setup: { lives, position },
  });
  finish(mouse.play());
  const made = listCounts(mouse.wasted);
  const byKind = listCounts(metadata?.wasted ?? clickCounts()).map((count, at) => count - made[at]);
  const total = (metadata?.clicks ?? actions.length) - mouse.clicks;
  const missing = [...byKind, byKind.reduce((left, count) => left - count, total)];
  const textOf = (list: readonly Action[]): string =>
    list.map(({ kind, square, at }) => [kind, square, at]).join();
  const isTrue = textOf(mouse.actions) === textOf(actions) && missing.every((count) => count >= 0);
  return { events, result: mouse.result, missing, isTrue };
}

/** No rule checks a recording's trail, so one that plays another game gives way to plain clicks. */
function playedTruly(recording: Recording): Played {
  const { layout, actions, metadata } = recording;
  const played = play(recording, metadata?.trail ?? []);
  if (played.isTrue) return played;
  return play(recording, new TrailRecorder(gridOf(layout), actions).samples);
}

export function writeRawvf(recording: Recording): string {
  const { layout, actions, metadata } = recording;
  const { events, result, missing, isTrue } = playedTruly(recording);
  const { rows, columns } = gridOf(layout);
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
    ...(isTrue && missing.some(Boolean) ? [`UnrecordedClicks: ${missing.join(' ')}`] : []),
    'Marks: Off',
    `Time: ${endTime}`,
    `BBBV: ${threeBV(layout)}`,
    'Board:',
    ...layout.map((row) => row.replaceAll('X', '*').replaceAll('.', '0')),
    'Events:',
  ];
  // The format's reference parser fails on a `won` with a time.
  const ending = { won: ['won'], lost: [`${endTime} boom`], unfinished: [] }[result];
  return `${[...lines, ...events.map(eventLine), ...ending].join('\n')}\n`;
}
