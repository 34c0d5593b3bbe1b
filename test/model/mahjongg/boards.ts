/* Checkers that take none of their rules from the model. */

/** Whether nothing lies on a tile, and one of its sides is open. Each has a row, column and layer. */
export function isFreeByRule(tiles, tile) {
  const level = tiles.filter(({ row }) => Math.abs(row - tile.row) < 1);
  const hasNeighbourAt = (side) =>
    level.some(({ column, layer }) => layer === tile.layer && column === tile.column + side);
  const isCovered = level.some(
    ({ column, layer }) => layer > tile.layer && Math.abs(column - tile.column) < 1,
  );
  return !isCovered && !(hasNeighbourAt(-1) && hasNeighbourAt(1));
}

/** The tiles of a board. Flowers are the letters I to L, and seasons M to P. */
function tilesOf({ spots }, board) {
  const kinds = board.replace(/[I-L]/g, 'I').replace(/[M-P]/g, 'M');
  return spots
    .map(({ row, column, layer }, place) => ({ row, column, layer, place, kind: kinds[place] }))
    .filter(({ kind }) => kind !== '.');
}

/** Whether taking the pairs of a pairing, each a free and matching one, clears the board. */
export function winsByPairing(pile, board, pairing) {
  let tiles = tilesOf(pile, board);
  const pairs = new Map();
  for (const tile of tiles) {
    pairs.set(pairing[tile.place], [...(pairs.get(pairing[tile.place]) ?? []), tile]);
  }
  for (let before; tiles.length !== before;) {
    before = tiles.length;
    for (const [number, pair] of pairs) {
      if (pair.length !== 2 || pair[0].kind !== pair[1].kind) return false;
      if (!pair.every((tile) => isFreeByRule(tiles, tile))) continue;
      tiles = tiles.filter((tile) => !pair.includes(tile));
      pairs.delete(number);
    }
  }
  return !tiles.length;
}

/** Tries every move in every position of a pile. */
export function pileWinsByBruteForce(pile, board) {
  const tried = new Set();
  const wins = (tiles) => {
    if (!tiles.length) return true;
    const key = tiles.map(({ place }) => place).join();
    if (tried.has(key)) return false;
    tried.add(key);
    const free = tiles.filter((tile) => isFreeByRule(tiles, tile));
    return free.some((a, at) =>
      free
        .slice(at + 1)
        .some((b) => a.kind === b.kind && wins(tiles.filter((tile) => tile !== a && tile !== b))),
    );
  };
  return wins(tilesOf(pile, board));
}

/** Tries every move in every position. A row is a string, or a list of tile names. */
export function winsByBruteForce(rows, lost = new Set()) {
  rows = rows.filter((row) => row.length);
  if (!rows.length) return true;
  const key = rows.join('/');
  if (lost.has(key)) return false;
  lost.add(key);
  const ends = rows.flatMap((tiles, row) =>
    [...new Set([0, tiles.length - 1])].map((index) => ({ row, index, tile: tiles[index] })),
  );
  const after = (...taken) =>
    rows.map((tiles, row) =>
      [...tiles].filter((_, index) => !taken.some((end) => end.row === row && end.index === index)),
    );
  return ends.some((a, at) =>
    ends.slice(at + 1).some((b) => a.tile === b.tile && winsByBruteForce(after(a, b), lost)),
  );
}
