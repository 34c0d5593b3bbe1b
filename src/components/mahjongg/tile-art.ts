import bird from '../../../styles/tiles/bird.svg';
import digits from '../../../styles/tiles/digits.svg';
import dot from '../../../styles/tiles/dot.svg';
import myriad from '../../../styles/tiles/myriad.svg';
import numerals from '../../../styles/tiles/numerals.svg';
import stick from '../../../styles/tiles/stick.svg';
import wheel from '../../../styles/tiles/wheel.svg';
import type { Tile } from '../../model/mahjongg/tiles.js';

const WIDTH = 120;
const RED = '#c22';
const GREEN = '#174';
const BLUE = '#148';

type Pip = [colour: string, x: number, y: number];
type Arrangement = [scale: number, ...pips: Pip[]];

/** From two to seven: the one of Bamboo is a bird. */
// prettier-ignore
const STICKS: Arrangement[] = [
  [1.2, [BLUE, 60, 48], [GREEN, 60, 118]],
  [1.2, [BLUE, 60, 48], [GREEN, 32, 118], [GREEN, 88, 118]],
  [1.1, [BLUE, 38, 60], [GREEN, 82, 60], [GREEN, 38, 123], [BLUE, 82, 123]],
  [1, [GREEN, 26, 64], [BLUE, 94, 64], [RED, 60, 94], [BLUE, 26, 124], [GREEN, 94, 124]],
  [1, [GREEN, 26, 64], [GREEN, 60, 64], [GREEN, 94, 64], [BLUE, 26, 124], [BLUE, 60, 124], [BLUE, 94, 124]],
  [0.85, [RED, 60, 32], [GREEN, 26, 81], [BLUE, 60, 81], [GREEN, 94, 81], [GREEN, 26, 130], [BLUE, 60, 130], [GREEN, 94, 130]],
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
];

function shapesOf(file: string): string {
  return file.replace(/<\/?svg[^>]*>/g, '');
}

function pips(file: string, [scale, ...centres]: Arrangement): string {
  const pip = ([colour, x, y]: Pip): string =>
    `<g color="${colour}" transform="translate(${x} ${y})scale(${scale})">${shapesOf(file)}</g>`;
  return centres.map(pip).join('');
}

/** One out of a file of seven paths that lie side by side, a face apart. */
function glyph(file: string, rank: number): string {
  let count = 0;
  const alone = file.replace(/<path[^>]*>/g, (path) => (++count === rank ? path : ''));
  return `<g transform="translate(${(1 - rank) * WIDTH})">${shapesOf(alone)}</g>`;
}

function picture(suit: string, rank: number): string {
  if (suit === 'C') return glyph(numerals, rank) + shapesOf(myriad);
  if (suit === 'B') return rank > 1 ? pips(stick, STICKS[rank - 2]) : shapesOf(bird);
  return (rank > 1 ? '' : shapesOf(wheel)) + pips(dot, DOTS[rank - 1]);
}

/** The face of a tile as an `<svg>`, 3 wide by 4 high, to be laid on ivory. */
export function faceSvg(tile: Tile): string {
  const rank = Number(tile[1]);
  const shapes = picture(tile[0], rank) + glyph(digits, rank);
  return `<svg viewBox="0 0 ${WIDTH} 160" aria-hidden="true">${shapes}</svg>`;
}
