import type { OwnLayout } from '../../mahjongg/collection.js';
import { checkedPicture } from '../../mahjongg/picture.js';
import type { Spot } from '../../mahjongg/shape.js';
import { orRefusal, quote, Refusal } from '../../refusal.js';
import { finish, type Work } from '../../work.js';
import { checkFile, textIn } from '../read-board.js';
import { KMAHJONGG, KYODAI, readKmahjongg, readKyodai } from './cells.js';
import { refuse, type Found } from './found.js';
import { GNOME, readGnome } from './gnome.js';
import { MAH, readMah } from './mah.js';

const READERS = [
  [KMAHJONGG, readKmahjongg],
  [KYODAI, readKyodai],
  [GNOME, readGnome],
  [MAH, readMah],
] as const;

const MOST_LAYOUTS = 500;
/** Far past the limit of a layout, so that a count that is refused is mostly the true one. */
const MOST_COUNTED = 10_000;
const LONGEST_NAME = 40;

export const looksLikeLayouts = (text: string): boolean =>
  READERS.some(([sign]) => sign.test(text));

/** On one line, and without what would turn the text round it. */
export const cleanName = (name: string): string =>
  [
    ...name
      .slice(0, 1000)
      .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
      .trim(),
  ]
    .slice(0, LONGEST_NAME)
    .join('')
    .trim();

/** The picture of these spots, with no margin above them, beside them or under them. */
function pictureFrom(given: Iterable<Spot>): string {
  const spots: Spot[] = [];
  for (const spot of given) if (spots.push(spot) === MOST_COUNTED) break;
  const [top, left, lowest] = (['row', 'column', 'layer'] as const).map((side) =>
    Math.min(...spots.map((spot) => spot[side])),
  );
  const moved = spots.map(({ row, column, layer }) => ({
    row: row - top,
    column: column - left,
    layer: layer - lowest,
  }));
  return checkedPicture(moved);
}

/** Its refusal gets the value `layoutName`, which a message in any language can begin with. */
function about<Result>(name: string, read: () => Result): Result {
  const result = orRefusal(read);
  if (!(result instanceof Refusal)) return result;
  const { message, key, values, code } = result;
  throw name ? new Refusal(message, key, { ...values, layoutName: quote(name) }, code) : result;
}

function foundIn(data: string | Uint8Array): Found[] {
  checkFile(data);
  const text = textIn(data);
  const found = READERS.find(([sign]) => sign.test(text))?.[1](text) ?? [];
  if (!found.length) throw refuse('pileFileUnknown');
  if (found.length > MOST_LAYOUTS) throw refuse('pileFileMany', { most: MOST_LAYOUTS }, 'limit');
  return found;
}

/** A layout that has no name takes the file's. */
export function* layoutsIn(data: string | Uint8Array, fileName = ''): Work<OwnLayout[]> {
  const stem = cleanName(fileName.replace(/\.\w+$/, ''));
  const found = about(stem, () => foundIn(data));
  const layouts: OwnLayout[] = [];
  for (const each of found) {
    const name = cleanName(each.name) || stem;
    layouts.push({ name, layout: about(name, () => pictureFrom(each.spots)) });
    yield layouts.length / found.length;
  }
  return layouts;
}

/**
 * The name and the picture of each layout in a file of KMahjongg, Kyodai, Mah or GNOME Mahjongg, told
 * apart by content. The name is empty where the file has none.
 */
export function readLayouts(data: string | Uint8Array): OwnLayout[] {
  const layouts = orRefusal(() => finish(layoutsIn(data)));
  if (!(layouts instanceof Refusal)) return layouts;
  if (layouts.values.layoutName)
    layouts.message = `${layouts.values.layoutName}: ${layouts.message}`;
  throw layouts;
}
