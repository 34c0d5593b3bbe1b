/*
 * r1.origin.level.rows.columns.start.lives.name.first.assisted.mines.position.actions.check
 * r2.logic.guesses.firstMines.origin.level… and so on, only for extended rules
 *
 * No character needs escaping in an address. The name is a game's number or a daily board's date.
 * An action is two numbers, as it is stored; a number is five bits to a base64url digit, lowest
 * first, with the sixth bit set while more follow. A later field may stand before the check.
 *
 * A replay with a trail, or with wasted clicks, has three: its player's name as code points, the
 * clicks, and the trail, which may be empty.
 * A sample of that is three numbers: the wait × 8 + the buttons, then the steps across and down in
 * sixteenths of a square, each doubled and made positive, less 1 if it was negative.
 * The number of clicks may be followed by the digs, chords and flags without effect, and then by a
 * number for each sample with a code: the samples since the last such one × 8 + the code.
 */
import { isWhole } from '../input.js';
import { Grid } from '../board/grid.js';
import { checkLayout, checkSize, LONGEST_SHOWN_SIDE } from '../board/layout.js';
import { DIGITS, unpackLayout } from './packed-layout.js';
import {
  BUTTON_CODES,
  clickCounts,
  listCounts,
  STEPS_PER_SQUARE,
  wastedWithin,
  type PointerSample,
  type ReplayMetadata,
} from './recording.js';
import { areExtended } from '../board/rules.js';
import type { SavedGame } from './saved-game.js';
import { layoutSetup } from './setup.js';
import { refusals } from '../refusal.js';
import { digest } from '../storage/digest.js';

/** In characters. A game on 100 × 100 with an action on every square takes a tenth of it. */
export const LONGEST_RECORDING = 1_000_000;

/** Of a player, in letters. */
export const LONGEST_NAME = 100;

export const RECORDING_PROBLEMS = {
  recordingUnknown: 'This is not a recording of a game.',
  recordingLong: 'A recording has at most {most} characters.',
  recordingNewer: 'This recording is from a newer version of the game.',
  recordingDamaged: 'This recording is cut off or damaged.',
  recordingAction: 'Action {step} of this recording is impossible.',
  recordingUnfair: 'Action {step} of this recording breaks the rule of fair guesses.',
  recordingIntricate: 'The guesses of this recording are past the work limit for checking.',
  recordingMines: 'The mines of this recording are not those of the board that it names.',
};
export const refuse = refusals(RECORDING_PROBLEMS);

const LATEST_VERSION = 2;
const NONE = 'n';
const FIELDS = 14;
const EXTENSION_FIELDS = 3;
const METADATA_FIELDS = 3;
/** Past this many samples of the trail, moves are thinned out to keep within the limit. */
const MOST_SAMPLES = 120_000;
const MORE = 32;
/** Fifty bits, which is exact in a number. */
const LARGEST_WEIGHT = MORE ** 9;

function packNumbers(numbers: number[]): string {
  let text = '';
  for (let number of numbers) {
    for (; number >= MORE; number = Math.floor(number / MORE))
      text += DIGITS[MORE + (number % MORE)];
    text += DIGITS[number];
  }
  return text;
}

function unpackNumbers(text: string): number[] {
  const numbers: number[] = [];
  let number = 0;
  let weight = 1;
  for (const letter of text) {
    const digit = DIGITS.indexOf(letter);
    if (weight > LARGEST_WEIGHT) throw refuse('recordingDamaged');
    number += (digit % MORE) * weight;
    weight *= MORE;
    if (digit >= MORE) continue;
    numbers.push(number);
    number = 0;
    weight = 1;
  }
  if (weight > 1) throw refuse('recordingDamaged');
  return numbers;
}

function thinned(trail: readonly PointerSample[]): PointerSample[] {
  const stride = Math.ceil(trail.length / MOST_SAMPLES);
  return trail.filter(
    ({ buttons, code }, at) => !(at % stride) || code || buttons !== trail[at - 1].buttons,
  );
}

function metadataFields({ player, clicks, wasted, trail }: ReplayMetadata): string[] {
  const unsigned = (step: number): number => (step < 0 ? -2 * step - 1 : 2 * step);
  const name = [...player].map((letter) => letter.codePointAt(0)!);
  const counts = [clicks, ...listCounts(wasted ?? clickCounts())];
  const steps: number[] = [];
  let last = { x: 0, y: 0, ms: 0 };
  let lastCoded = 0;
  thinned(trail).forEach(({ x: across, y: down, ms, buttons, code }, at) => {
    // Rounding up could take a press into the next square.
    const x = Math.floor(across * STEPS_PER_SQUARE);
    const y = Math.floor(down * STEPS_PER_SQUARE);
    steps.push((ms - last.ms) * 8 + buttons, unsigned(x - last.x), unsigned(y - last.y));
    last = { x, y, ms };
    if (!code) return;
    counts.push((at - lastCoded) * 8 + BUTTON_CODES.indexOf(code));
    lastCoded = at;
  });
  return [name, counts, steps].map(packNumbers);
}

function unpackTrail(steps: number[], codes: number[]): PointerSample[] {
  const signed = (number: number): number =>
    (number % 2 ? -(number + 1) : number) / 2 / STEPS_PER_SQUARE;
  const trail: PointerSample[] = [];
  for (let at = 0, x = 0, y = 0, ms = 0; at + 2 < steps.length; at += 3) {
    ms += Math.floor(steps[at] / 8);
    x += signed(steps[at + 1]);
    y += signed(steps[at + 2]);
    trail.push({ x, y, ms, buttons: steps[at] % 8 });
  }
  let coded = 0;
  for (const number of codes) {
    coded += Math.floor(number / 8);
    if (trail[coded]) trail[coded].code = BUTTON_CODES[number % 8];
  }
  return trail;
}

/** Only of a game whose mines are laid. */
export function writeRecording(saved: SavedGame, metadata?: ReplayMetadata): string {
  const { origin, level, rows, columns, start, lives, game, date, first, assisted } = saved;
  const position = saved.position?.join('').replaceAll('.', '_') ?? NONE;
  const board = [origin, level, rows, columns, start, lives, game ?? date ?? NONE, first ?? NONE];
  const body = [
    ...(areExtended(saved) ? ['r2', saved.logic, saved.guesses, saved.firstLayout ?? ''] : ['r1']),
    ...board,
    +assisted,
    saved.layout,
    position,
    packNumbers(saved.actions),
    ...(metadata ? metadataFields(metadata) : []),
  ];
  return `${body.join('.')}.${digest(body.join('.'))}`;
}

/** Those of version 1, and those that version 2 adds. */
function fieldsOf(recording: unknown): [fields: string[], extension: string[]] {
  if (typeof recording !== 'string') throw refuse('recordingUnknown');
  if (recording.length > LONGEST_RECORDING) {
    throw refuse('recordingLong', { most: LONGEST_RECORDING }, 'limit');
  }
  const text = recording.replace(/\s/g, '');
  const version = /^r(\d+)\b/.exec(text)?.[1];
  if (!version) throw refuse('recordingUnknown');
  if (+version > LATEST_VERSION) throw refuse('recordingNewer');
  const end = text.lastIndexOf('.');
  const fields = text.split('.', FIELDS + EXTENSION_FIELDS + METADATA_FIELDS);
  const extension = +version === 2 ? fields.splice(1, EXTENSION_FIELDS) : [];
  const isIntact = !/[^\w.-]/.test(text) && digest(text.slice(0, end)) === text.slice(end + 1);
  if (!isIntact || fields.length < FIELDS) throw refuse('recordingDamaged');
  return [fields, extension];
}

/** A game as it would be stored. Restoring it checks what this does not. */
export function readRecording(recording: unknown): Record<string, unknown> {
  const [fields, [logic, guesses, dealt]] = fieldsOf(recording);
  const [
    ,
    origin,
    level,
    height,
    width,
    start,
    lives,
    name,
    first,
    assisted,
    mines,
    position,
    actions,
  ] = fields;
  const [rows, columns] = [+height, +width];
  if (!isWhole(rows) || !isWhole(columns)) throw refuse('recordingDamaged');
  checkSize(rows, columns, LONGEST_SHOWN_SIDE);
  const grid = new Grid(rows, columns);
  const layout = unpackLayout(grid, mines);
  if (!layout) throw refuse('recordingDamaged');
  const numbers = unpackNumbers(actions);
  const symbols = position.replaceAll('_', '.');
  return {
    ...layoutSetup(checkLayout(layout), +lives),
    origin,
    level,
    start,
    layout: mines,
    actions: numbers,
    assisted: assisted === '1',
    ...(logic && { logic, guesses }),
    ...(dealt && { firstLayout: dealt }),
    game: origin === 'numbered' ? +name : null,
    date: origin === 'daily' ? name : undefined,
    first: first === NONE ? undefined : +first,
    position: position === NONE ? undefined : grid.spell((square) => symbols[square]),
    clicks: numbers.length >> 1,
    elapsedMs: numbers.reduce((sum, number, index) => sum + (index % 2) * number, 0),
  };
}

/** The player and the trail, if the recording has them. */
export function readMetadata(recording: unknown): ReplayMetadata | undefined {
  const [name, counts, trail, check] = fieldsOf(recording)[0].slice(FIELDS - 1);
  if (!check) return undefined;
  const letters = unpackNumbers(name)
    .slice(0, LONGEST_NAME)
    .filter((code) => code <= 0x10ffff);
  const player = String.fromCodePoint(...letters);
  const [clicks = 0, ...rest] = unpackNumbers(counts);
  return {
    player,
    clicks,
    wasted: wastedWithin(clicks, rest.slice(0, 3)),
    trail: unpackTrail(unpackNumbers(trail), rest.slice(3)),
  };
}
