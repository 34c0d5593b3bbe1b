import { expect } from '@open-wc/testing';
import { freeByKind, nextMatch } from '../../../src/model/mahjongg/matches.js';

/** Tiles by their places. A star marks a blocked one. */
const tilesOf = (text) =>
  new Map(
    text.split(' ').map((name, place) => [place, { tile: name.slice(0, 2), free: !name[2] }]),
  );

describe('matching tiles', () => {
  const tiles = tilesOf('F1 D2 F3* B9 F4 S1 F2 D2*');

  it('are grouped by kind, with all flowers as one', () => {
    expect([...freeByKind(tiles)]).to.deep.equal([
      ['B9', [3]],
      ['D2', [1]],
      ['F', [0, 4, 6]],
      ['S', [5]],
    ]);
  });

  it('follow each other in a circle of the free ones', () => {
    expect([0, 4, 6].map((place) => nextMatch(tiles, place))).to.deep.equal([4, 6, 0]);
    expect([nextMatch(tiles, 7), nextMatch(tiles, 1)]).to.deep.equal([1, undefined]);
  });
});
