/*
 * Counts the layouts of one part of the frontier, fast enough to do so for every guess on offer.
 *
 * It is the method of frontier.ts, cut down for small parts. Squares under the same demands form a
 * box, which is decided at once. A junction is one integer, with a few bits for the mines given to
 * each begun demand. Two more fields stay to the end: the mines in all, and the mines on the
 * `watched` squares, so that one graph serves every number that a guess may show.
 * Weights are plain floats and are only added, multiplied and divided, which all engines do alike.
 */
import type { Square } from '../../board/grid.js';
import type { Effort } from '../effort.js';
import type { Demand } from './survey.js';

export interface Box {
  squares: Square[];
  fields: Field[];
}

/** The bits of a junction that count the mines on some squares. */
interface Field {
  least: number;
  most: number;
  /** How many of its squares are not decided yet. */
  room: number;
  mask: number;
  shift: number;
  boxes: Box[];
}

export interface Part {
  demands: Demand[];
  boxes: Box[];
  /** Four numbers for each link: its junctions from and to, its box, and the mines that it lays. */
  links: number[];
  /** For each junction, the ways to reach it. */
  before: number[];
  ends: { junction: number; mines: number }[];
}

const KEY_BITS = 31;
const MOST_LINKS = 5000;

export function choose(squares: number, mines: number): number {
  let ways = mines < 0 || mines > squares ? 0 : 1;
  for (let laid = 0; ways && laid < mines; laid++) ways = (ways * (squares - laid)) / (laid + 1);
  return ways;
}

const BOX_WAYS = Array.from({ length: 9 * 9 }, (_, at) => choose(Math.floor(at / 9), at % 9));

function fieldFor(room: number, least: number, most: number): Field {
  return { least, most, room, mask: (1 << (32 - Math.clz32(most))) - 1, shift: -1, boxes: [] };
}

/** The boxes that are linked to one, nearest first. */
function boxesFrom(start: Box): Box[] {
  const found = new Set([start]);
  for (const { fields } of found) {
    for (const { boxes } of fields) for (const box of boxes) found.add(box);
  }
  return [...found];
}

/** In an order that keeps few demands begun at once. */
function boxesOf(lists: Square[][], fields: Field[]): Box[] {
  const fieldsOn = new Map<Square, Field[]>();
  lists.forEach((squares, index) => {
    for (const square of squares) {
      if (!fieldsOn.get(square)?.push(fields[index])) fieldsOn.set(square, [fields[index]]);
    }
  });
  const boxes: Box[] = [];
  fieldsOn.forEach((own, square) => {
    let box = own[0].boxes.find(
      (other) =>
        other.fields.length === own.length && own.every((it, at) => it === other.fields[at]),
    );
    if (!box) {
      boxes.push((box = { squares: [], fields: own }));
      for (const field of own) field.boxes.push(box);
    }
    box.squares.push(square);
  });
  const ordered: Box[] = [];
  for (const box of boxes) {
    if (!ordered.includes(box)) ordered.push(...boxesFrom(boxesFrom(box).pop()!));
  }
  return ordered;
}

/**
 * The part once for each count of mines on `watched` that some layout has, indexed by that count.
 * Null if it is too intricate. No list may hold more than eight squares.
 */
export function layBoxes(demands: Demand[], watched: Square[], effort: Effort): Part[] | null {
  if (demands.some(({ squares, mines }) => mines > squares.length)) return [];
  const watch = fieldFor(watched.length, 0, watched.length);
  const boxes = boxesOf(
    [...demands.map(({ squares }) => squares), watched],
    [...demands.map(({ squares, mines }) => fieldFor(squares.length, mines, mines)), watch],
  );
  effort.steps += 30 + boxes.length * (10 + (boxes.length >> 2));
  const most = demands.reduce((sum, { mines }) => sum + mines, watched.length);
  const total = fieldFor(0, 0, most);
  let used = total.mask;
  const links: number[] = [];
  const before = [1];
  const keys = [0];
  let layerStart = 0;
  for (let place = 0; place < boxes.length; place++) {
    const { squares, fields } = boxes[place];
    let perMine = 1;
    let finished = 0;
    for (const field of fields) {
      if (field.shift < 0) {
        do if (++field.shift > Math.clz32(field.mask) - (32 - KEY_BITS)) return null;
        while (used & (field.mask << field.shift));
        used |= field.mask << field.shift;
      }
      if (field.mask) perMine += 1 << field.shift;
      field.room -= squares.length;
      if (!field.room && field !== watch) finished |= field.mask << field.shift;
    }
    used &= ~finished;
    const junctions = new Map<number, number>();
    const layerEnd = keys.length;
    for (let from = layerStart; from < layerEnd; from++) {
      let low = 0;
      let high = squares.length;
      for (const field of fields) {
        const given = (keys[from] >> field.shift) & field.mask;
        low = Math.max(low, field.least - given - field.room);
        high = Math.min(high, field.most - given);
      }
      for (let mines = low; mines <= high; mines++) {
        const key = (keys[from] + mines * perMine) & ~finished;
        let to = junctions.get(key);
        if (to === undefined) {
          junctions.set(key, (to = keys.push(key) - 1));
          before.push(0);
        }
        before[to] += before[from] * BOX_WAYS[9 * squares.length + mines];
        links.push(from, to, place, mines);
      }
    }
    effort.steps += 2 * (keys.length - layerStart);
    if (links.length > 4 * MOST_LINKS) return null;
    layerStart = layerEnd;
  }
  const parts: Part[] = [];
  for (let junction = layerStart; junction < keys.length; junction++) {
    const mines = (keys[junction] >> watch.shift) & watch.mask;
    parts[mines] ??= {
      demands: [...demands, { squares: watched, mines }],
      boxes,
      links,
      before,
      ends: [],
    };
    parts[mines].ends.push({ junction, mines: keys[junction] & total.mask });
  }
  return parts;
}

export const zeros = (length: number): number[] => new Array<number>(length).fill(0);

/** Each box's chance of a mine on a square, given the ways to go on from each end of the part. */
export function boxChances({ boxes, links, before, ends }: Part, onward: number[]): number[] {
  const after = zeros(before.length);
  ends.forEach(({ junction }, end) => (after[junction] = onward[end]));
  const mined = zeros(boxes.length);
  for (let link = links.length - 4; link >= 0; link -= 4) {
    const later = after[links[link + 1]];
    if (!later) continue;
    const from = links[link];
    const box = links[link + 2];
    const mines = links[link + 3];
    const ways = later * BOX_WAYS[9 * boxes[box].squares.length + mines];
    after[from] += ways;
    mined[box] += before[from] * ways * mines;
  }
  return mined.map((ways, box) => ways / after[0] / boxes[box].squares.length);
}
