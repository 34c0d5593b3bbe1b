/* GNOME's XML counts in whole tiles, and halves are allowed. A range includes both of its ends. */
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { Spot } from '../../mahjongg/shape.js';
import { coordinate, refuse, type Found } from './found.js';

const format = 'GNOME';

export const GNOME = /<mahjongg[\s>]/;

/** By element, the attributes of its first and last column, and of its first and last row. */
const RANGES = new Map([
  ['tile', ['x', 'x', 'y', 'y']],
  ['row', ['left', 'right', 'y', 'y']],
  ['column', ['x', 'x', 'top', 'bottom']],
  ['block', ['left', 'right', 'top', 'bottom']],
]);

const childrenOf = ({ children }: XmlElement): XmlElement[] =>
  children.filter((child) => child instanceof XmlElement);

function numberIn({ attributes }: XmlElement, name: string, step: number, usual = 0): number {
  const text = attributes[name];
  return text === undefined ? usual : coordinate(format, isNaN(+text) ? text : +text, step);
}

function* spotsIn(holder: XmlElement, outerLayer = 0): Generator<Spot> {
  for (const element of childrenOf(holder)) {
    const layer = numberIn(element, 'z', 1, outerLayer);
    const range = RANGES.get(element.name)?.map((name) => numberIn(element, name, 0.5));
    if (element.name === 'layer') yield* spotsIn(element, layer);
    if (!range) continue;
    const [left, right, top, bottom] = range;
    for (let row = top; row <= bottom && left <= right; row++)
      for (let column = left; column <= right; column++) yield { layer, row, column };
  }
}

function rootOf(text: string): XmlElement {
  try {
    // A title may stand above it, or a fence round it.
    return parseXml(text.slice(text.search(GNOME), text.lastIndexOf('>') + 1)).root!;
  } catch {
    throw refuse('pileFileCutOff', { format });
  }
}

export function readGnome(text: string): Found[] {
  return childrenOf(rootOf(text))
    .filter(({ name }) => name === 'map')
    .map((map) => ({
      name: map.attributes.name ?? map.attributes._name ?? '',
      spots: spotsIn(map),
    }));
}
