import bird from '../../../styles/tiles/bird.svg';
import dragons from '../../../styles/tiles/dragons.svg';
import flowers from '../../../styles/tiles/flowers.svg';
import indices from '../../../styles/tiles/indices.svg';
import myriad from '../../../styles/tiles/myriad.svg';
import numerals from '../../../styles/tiles/numerals.svg';
import seasons from '../../../styles/tiles/seasons.svg';
import wheel from '../../../styles/tiles/wheel.svg';
import winds from '../../../styles/tiles/winds.svg';
import type { Tile } from '../../model/mahjongg/tiles.js';

const RED = '#c22';
const GREEN = '#174';
const BLUE = '#148';
const WHITE = '#fff';

type Pip = [colour: string, x: number, y: number, degrees?: number];
type Arrangement = [scale: number, ...pips: Pip[]];

/** From two to nine: the one of Bamboo is a bird. */
// prettier-ignore
const STICKS: Arrangement[] = [
  [1.2, [BLUE, 60, 48], [GREEN, 60, 118]],
  [1.2, [BLUE, 60, 48], [GREEN, 32, 118], [GREEN, 88, 118]],
  [1.1, [BLUE, 38, 60], [GREEN, 82, 60], [GREEN, 38, 123], [BLUE, 82, 123]],
  [1, [GREEN, 26, 64], [BLUE, 94, 64], [RED, 60, 94], [BLUE, 26, 124], [GREEN, 94, 124]],
  [1, [GREEN, 26, 64], [GREEN, 60, 64], [GREEN, 94, 64], [BLUE, 26, 124], [BLUE, 60, 124], [BLUE, 94, 124]],
  [0.85, [RED, 60, 32], [GREEN, 26, 81], [BLUE, 60, 81], [GREEN, 94, 81], [GREEN, 26, 130], [BLUE, 60, 130], [GREEN, 94, 130]],
  [0.82, [GREEN, 16, 65], [GREEN, 45, 65, 30], [GREEN, 75, 65, -30], [GREEN, 104, 65], [GREEN, 16, 124], [GREEN, 45, 124, -30], [GREEN, 75, 124, 30], [GREEN, 104, 124]],
  [0.68, [GREEN, 28, 53], [RED, 60, 53], [BLUE, 92, 53], [GREEN, 28, 95], [RED, 60, 95], [BLUE, 92, 95], [GREEN, 28, 137], [RED, 60, 137], [BLUE, 92, 137]],
];

// prettier-ignore
const DOTS: Arrangement[] = [
  [1.1, [RED, 60, 86]],
  [1.4, [GREEN, 60, 48], [BLUE, 60, 118]],
  [1, [BLUE, 28, 58], [RED, 60, 94], [GREEN, 92, 130]],
  [1.1, [BLUE, 32, 62], [GREEN, 88, 62], [GREEN, 32, 122], [BLUE, 88, 122]],
  [1, [BLUE, 28, 58], [GREEN, 92, 58], [RED, 60, 94], [GREEN, 28, 130], [BLUE, 92, 130]],
  [0.88, [GREEN, 38, 47], [GREEN, 82, 47], [RED, 38, 95], [RED, 82, 95], [RED, 38, 136], [RED, 82, 136]],
  [0.75, [GREEN, 27, 49], [GREEN, 60, 58], [GREEN, 93, 67], [RED, 41, 102], [RED, 79, 102], [RED, 41, 138], [RED, 79, 138]],
  [0.75, [BLUE, 44, 30], [BLUE, 81, 30], [BLUE, 44, 66], [BLUE, 81, 66], [BLUE, 44, 102], [BLUE, 81, 102], [BLUE, 44, 138], [BLUE, 81, 138]],
  [0.75, [BLUE, 24, 55], [BLUE, 60, 55], [BLUE, 96, 55], [RED, 24, 95], [RED, 60, 95], [RED, 96, 95], [GREEN, 24, 135], [GREEN, 60, 135], [GREEN, 96, 135]],
];

const ring = (r: number): string => `m${r} 0a${r} ${r} 0 0 0-${2 * r} 0a${r} ${r} 0 0 0 ${2 * r} 0`;
const line = (colour: string, width: number): string =>
  `fill="none" stroke="${colour}" stroke-width="${width}"`;
const brush = (colour: string): string => `fill="${colour}" stroke="${colour}" stroke-width="2"`;

/** A pip's outline and the white lines cut into it, all relative to its centre. */
type PipArt = [outline: string, ...cuts: [path: string, paint: string][]];

const STICK: PipArt = [
  'm-9.5-25q9.5-5 19 0c4 2 2 7-2 6.5v15c5.5 0 5.5 7 0 7v15c4-.5 6 4.5 2 6.5q-9.5 5-19 0c-4-2-2-7 2-6.5v-15c-5.5 0-5.5-7 0-7v-15c-4 .5-6-4.5-2-6.5z',
  ['m0-17v11m0 12v11m-5-17h10', line(WHITE, 2)],
];

const DOT: PipArt = [
  ring(22),
  [`${ring(16.5)}m-16.5 0${ring(3)}`, line(WHITE, 2)],
  [ring(10), `${line(WHITE, 5)} stroke-dasharray="0 7.854"`],
];

/** Tiles that match without being alike share a sign: a scalloped foot, or a straight head. */
const FLOWER_BAND =
  '<path class="band" fill="#c27" d="M3 138a15 15 0 0 1 28.5 0a15 15 0 0 1 28.5 0a15 15 0 0 1 28.5 0a15 15 0 0 1 28.5 0v10q0 9-9 9h-96q-9 0-9-9z"/>';
const SEASON_BAND = '<path class="band" fill="#079" d="M2 54v-43q0-9 9-9h98q9 0 9 9v43z"/>';
const BANDS: Record<string, string> = { F: FLOWER_BAND, S: SEASON_BAND };

/** How many indices come before those of the winds and of the dragons, which are letters. */
const INDICES_BEFORE: Record<string, number> = { W: 9, R: 13 };

function shapesOf(file: string): string {
  return file.replace(/<\/?svg[^>]*>/g, '');
}

/** One out of a file of drawings that lie side by side, each in an `<svg>` of its own. */
function drawing(file: string, rank: number): string {
  return shapesOf(file.split(/<svg[^>]*>/)[rank + 1]);
}

function glyph(file: string, rank: number, paint: string): string {
  return drawing(file, rank).replace('<path', `<path ${paint}`);
}

/** Pips that are painted and turned alike share a path: a board shows very many of them. */
function pips([outline, ...cuts]: PipArt, [scale, ...centres]: Arrangement): string {
  const paths = new Map<string, string>();
  const add = ([, x, y, degrees = 0]: Pip, path: string, paint: string): void => {
    const from = new DOMMatrix().rotate(-degrees).transformPoint({ x: x / scale, y: y / scale });
    const look = `${paint} transform="scale(${scale})rotate(${degrees})"`;
    paths.set(look, `${paths.get(look) ?? ''}M${from.x.toFixed(1)} ${from.y.toFixed(1)}${path}`);
  };
  for (const pip of centres) add(pip, outline, `fill="${pip[0]}"`);
  for (const cut of cuts) for (const pip of centres) add(pip, ...cut);
  return [...paths].map(([look, path]) => `<path ${look} d="${path}"/>`).join('');
}

function picture(suit: string, rank: number): string {
  if (suit === 'W') return glyph(winds, rank, brush('#126'));
  if (suit === 'R') return drawing(dragons, rank);
  if (suit === 'F') return drawing(flowers, rank);
  if (suit === 'S') return drawing(seasons, rank);
  if (suit === 'C') return glyph(numerals, rank, brush('#124')) + shapesOf(myriad);
  if (suit === 'B') return rank > 1 ? pips(STICK, STICKS[rank - 2]) : shapesOf(bird);
  return (rank > 1 ? '' : shapesOf(wheel)) + pips(DOT, DOTS[rank - 1]);
}

function index(suit: string, rank: number): string {
  const ink = line(suit === 'S' ? WHITE : '#123', 5);
  const paint = `class="index" ${ink} transform="translate(-1 -1)scale(1.6)"`;
  return glyph(indices, (INDICES_BEFORE[suit] ?? 0) + rank, paint);
}

/** The face of a tile as an `<svg>`, 3 wide by 4 high, to be laid on ivory. */
export function faceSvg(tile: Tile): string {
  const [suit, rank] = [tile[0], Number(tile[1])];
  // The picture stands back, to leave the corner to an index that can be read on a phone.
  const art = `<g class="picture" transform="translate(16 23)scale(.84)">${picture(suit, rank)}</g>`;
  const shapes = art + (BANDS[suit] ?? '') + index(suit, rank);
  return `<svg viewBox="0 0 120 160" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">${shapes}</svg>`;
}
