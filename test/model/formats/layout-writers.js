/* The layout files of other programs, written from their descriptions. Each takes spots and a name. */

function cellsOf(spots, width, height, depth) {
  const cells = Array(width * height * depth).fill('.');
  for (const { row, column, layer } of spots) {
    const at = (layer * height + 2 * row) * width + 2 * column;
    [cells[at], cells[at + 1], cells[at + width], cells[at + width + 1]] = '1243';
  }
  return cells.join('');
}

const linesOf = (cells, width) => cells.match(new RegExp(`.{${width}}`, 'g')).join('\n');

export const kmahjonggOld = (spots, name) =>
  `mahjongg-layout-v1.0\n# name: ${name}\n# by: us\n${linesOf(cellsOf(spots, 32, 16, 5), 32)}\n`;

export const kmahjongg = (spots, name) =>
  `kmahjongg-layout-v1.1\n# name: ${name}\nw36\nh18\nd6\n# Level 0\n${linesOf(cellsOf(spots, 36, 18, 6), 36)}\n`;

export const kyodai = (spots, name) =>
  `Kyodai 6.0\n${name} by us :: Shapes\n${cellsOf(spots, 34, 20, 5).replace(/[^1]/g, '0')}\n`;

export function mahBoard(spots, name) {
  const groups = (list, side) =>
    [...new Set(list.map((spot) => spot[side]))].map((value) => [
      value,
      list.filter((spot) => spot[side] === value),
    ]);
  const map = groups(spots, 'layer').map(([layer, inLayer]) => [
    layer,
    groups(inLayer, 'row').map(([row, inRow]) => {
      const cells = inRow.map(({ column }) => 2 * column);
      return [2 * row, cells.length > 1 ? cells : cells[0]];
    }),
  ]);
  return { name, map };
}

export const mah = (spots, name) =>
  JSON.stringify({ mah: '1.0', boards: [mahBoard(spots, name)] }, null, 1);

export function gnome(spots, name) {
  const tiles = spots.map(
    ({ row, column, layer }) => `<tile z="${layer}" x="${column}" y="${row}"/>`,
  );
  return `<?xml version="1.0"?>\n<mahjongg>\n<map name="${name}">\n${tiles.join('\n')}\n</map>\n</mahjongg>\n`;
}
