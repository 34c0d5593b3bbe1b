/* Mah's JSON counts in half tiles. A map has layers, a layer rows, and a row its cells or runs of them. */
import type { Spot } from '../../mahjongg/shape.js';
import { isFields } from '../../storage/fields.js';
import { coordinate, refuse, type Found } from './found.js';

const format = 'Mah';

export const MAH = /"(mah|boards)"\s*:|"map"\s*:\s*\[/;

function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw refuse('pileFileCutOff', { format });
}

function* spotsIn(map: unknown): Generator<Spot> {
  for (const [z, rows] of listOf(map).map(listOf)) {
    for (const [y, cells] of listOf(rows).map(listOf)) {
      const layer = coordinate(format, z);
      const row = coordinate(format, y) / 2;
      for (const cell of Array.isArray(cells) ? cells : [cells]) {
        const [x, count] = (Array.isArray(cell) ? cell : [cell, 1]).map((each) =>
          coordinate(format, each),
        );
        for (let tile = 0; tile < count; tile++) yield { layer, row, column: x / 2 + tile };
      }
    }
  }
}

function parsed(text: string): unknown {
  // A title may stand above it, or a fence round it.
  const start = text.search(/\{|\[\s*\{/);
  const end = text.lastIndexOf(text[start] === '{' ? '}' : ']');
  try {
    return JSON.parse(text.slice(start, end + 1));
  } catch {
    throw refuse('pileFileCutOff', { format });
  }
}

export function readMah(text: string): Found[] {
  const file = parsed(text);
  const boards = isFields(file) ? (file.boards ?? [file]) : file;
  return listOf(boards).map((board) => {
    const { name, map } = Object(board);
    return { name: typeof name === 'string' ? name : '', spots: spotsIn(map) };
  });
}
