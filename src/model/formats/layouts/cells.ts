/* KMahjongg and Kyodai draw each layer in cells of half a tile, with a `1` at a tile's top left. */
import type { Spot } from '../../mahjongg/shape.js';
import { refuse, type Found } from './found.js';

export const KMAHJONGG = /^[ \t\ufeff]*k?mahjongg-layout-v(\d+\.\d+)/im;
export const KYODAI = /^[ \t\ufeff]*kyodai[ \t]+(\d+\.\d+)[ \t]*$/im;

/** `lines` are those after the header, less blank ones and the fence of a code block. */
function headerAndLines(text: string, header: RegExp): { version: string; lines: string[] } {
  const { 1: version, index } = header.exec(text)!;
  const [, ...lines] = text.slice(index).split(/[\r\n]+/);
  return { version, lines: lines.filter((line) => line && !line.trim().startsWith('```')) };
}

/** Any other character is an empty cell, so spaces count, unless the size fits only without those at the ends. */
function spotsIn(
  format: string,
  lines: string[],
  width: number,
  height: number,
  depth: number,
): Spot[] {
  const expected = width * height * depth;
  const whole = lines.join('');
  const cells = whole.length === expected ? whole : lines.map((line) => line.trim()).join('');
  if (cells.length < expected || !expected) throw refuse('pileFileCutOff', { format });
  if (cells.length > expected)
    throw refuse('pileFileLong', { format, found: cells.length, expected });
  return [...cells.matchAll(/1/g)].map(({ index }) => ({
    layer: Math.floor(index / (width * height)),
    row: (Math.floor(index / width) % height) / 2,
    column: (index % width) / 2,
  }));
}

export function readKmahjongg(text: string): Found[] {
  const format = 'KMahjongg';
  const { version, lines } = headerAndLines(text, KMAHJONGG);
  if (!/^1\.[01]$/.test(version)) throw refuse('pileFileVersion', { format, version });
  const size = version === '1.0' ? { w: 32, h: 16, d: 5 } : { w: 0, h: 0, d: 0 };
  const rows: string[] = [];
  let name = '';
  for (const line of lines) {
    const words = line.trim();
    const [, side, length] = /^([whd]) *(\d+)$/i.exec(words) ?? [];
    if (side) size[side.toLowerCase() as keyof typeof size] = +length;
    else if (words.startsWith('#')) name ||= /^# *name *:(.*)/i.exec(words)?.[1] ?? '';
    else rows.push(line);
  }
  return [{ name, spots: spotsIn(format, rows, size.w, size.h, size.d) }];
}

export function readKyodai(text: string): Found[] {
  const format = 'Kyodai';
  const { version, lines } = headerAndLines(text, KYODAI);
  if (!/^[36]\.0$/.test(version)) throw refuse('pileFileVersion', { format, version });
  const filled = lines.filter((line) => line.trim());
  // A layout with no name has only its cells.
  const [title, ...rows] = filled.length > 1 ? filled : ['', ...filled];
  return [{ name: title.split(/\sby\s|::/)[0], spots: spotsIn(format, rows, 34, 20, 5) }];
}
