import { expect } from '@open-wc/testing';
import { moveByKey } from '../../../src/components/dom/grid-keys.js';
import { Geometry } from '../../../src/components/mahjongg/geometry.js';
import { isInSight, nearestTo, stepTowards } from '../../../src/components/mahjongg/sight.js';
import { Mahjongg, mahjonggLayouts } from '../../../src/model/index.js';

describe('the arrow keys', () => {
  for (const [layout, isTurned] of mahjonggLayouts.flatMap((name) => [
    [name, false],
    [name, true],
  ])) {
    it(`reach every free tile of the ${isTurned ? 'turned ' : ''}${layout}, from the deal to the last pair`, () => {
      const game = new Mahjongg({ layout, game: 1 });
      for (
        let pair;
        (pair = game.hint());
        pair.forEach(({ row, column }) => game.select(row, column))
      ) {
        const { pile, tiles } = game;
        const geometry = new Geometry(pile, isTurned);
        const seen = [...tiles].filter(([place]) =>
          isInSight(pile, place, (other) => tiles.has(other)),
        );
        const spots = seen
          .map(([, tile]) => ({ ...tile, ...geometry.onScreen(tile) }))
          .sort((a, b) => a.row - b.row || a.column - b.column);
        const reached = new Set([nearestTo({ row: 0, column: 0 }, spots)]);
        for (const from of reached) {
          expect(nearestTo(from, spots)).to.equal(from);
          for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'])
            reached.add(
              stepTowards(from, moveByKey({ key }, from, geometry.rows, geometry.columns), spots) ??
                from,
            );
        }
        expect(spots.filter((tile) => tile.free && !reached.has(tile))).to.deep.equal([]);
      }
    });
  }
});
