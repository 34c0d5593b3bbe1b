import { wholeNumber } from '../../input.js';
import { quote } from '../../refusal.js';
import type { Work } from '../../work.js';
import { refuse } from '../problems.js';
import { LARGEST_VALUE, type RawvfBoard } from './rawvf-board.js';
import { readSetup } from './rawvf-setup.js';
import {
  SQUARE_PIXELS,
  type MouseCode,
  type MouseInput,
  type ReplayResult,
  type ReplaySource,
} from './source.js';

const format = 'RAWVF';
const LINES_PER_STEP = 1000;
const MOUSE_EVENT = /^(\S+)\s+([lrm][cr]|sc|mt|mv)\b(.*)/i;
const ENDING = /^(?:\S+\s+)?(won|boom|blast)$/i;
const TIME = /^-?\d{1,9}([.,]\d+)?$/;
/** Programs disagree on where rows and columns begin, so only the pixels are trusted. */
const PLACE = /^(?:\s+-?\d+\s+-?\d+)?\s*\(\s*(-?\d{1,9})\s+(-?\d{1,9})\s*\)/;
const RESULTS = new Map<string, ReplayResult>([
  ['won', 'won'],
  ['win', 'won'],
  ['lost', 'lost'],
  ['loss', 'lost'],
  ['lose', 'lost'],
  ['boom', 'lost'],
  ['blast', 'lost'],
]);

const msOf = (seconds: string): number => Math.round(1000 * Number(seconds.replace(',', '.')));

function readEvent([text, time, name, rest]: RegExpExecArray, line: number): MouseInput {
  const code = name.toLowerCase() as MouseCode;
  const place = PLACE.exec(rest);
  if (!TIME.test(time) || (!place && code !== 'mt'))
    throw refuse('rawvfEvent', { line, value: quote(text) });
  return { code, ms: msOf(time), x: Number(place?.[1]), y: Number(place?.[2]) };
}

export function* readRawvf(
  lines: readonly string[],
  { header, layout, eventsFrom }: RawvfBoard,
): Work<ReplaySource> {
  // A remark may follow a value, as in `Cheat (hinted)`.
  const word = (key: string): string => header.get(key)?.toLowerCase().split(/[\s(]/, 1)[0] ?? '';
  if (word('mode') === 'cheat') throw refuse('replayCheat', { format });
  const events: MouseInput[] = [];
  let ending = word('status');
  for (let at = eventsFrom; at < lines.length; at++) {
    if (!(at % LINES_PER_STEP)) yield at / lines.length;
    const event = MOUSE_EVENT.exec(lines[at]);
    if (event) events.push(readEvent(event, at + 1));
    else ending = ENDING.exec(lines[at])?.[1].toLowerCase() ?? ending;
  }
  return {
    format,
    layout,
    player: header.get('player') ?? '',
    events,
    squarePixels: wholeNumber(
      'SquareSize',
      header.get('squaresize') ?? SQUARE_PIXELS,
      1,
      LARGEST_VALUE,
    ),
    hasQuestionMarks: word('marks') === 'on' || word('questionmarks') === 'on',
    hasSuperClick: word('superclick') === 'on',
    statedResult: RESULTS.get(ending),
    statedMs: TIME.test(word('time')) ? msOf(word('time')) : undefined,
    setup: readSetup(header, layout),
    firstLayout: header.get('firstmines'),
    unrecordedClicks: header
      .get('unrecordedclicks')
      ?.split(/\s+/, 4)
      .map((count) => wholeNumber('UnrecordedClicks', count, 0, LARGEST_VALUE)),
    assisted: word('assisted') === 'on',
  };
}
