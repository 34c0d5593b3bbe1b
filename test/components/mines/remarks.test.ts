import { expect } from '@open-wc/testing';
import { momentRemarks } from '../../../src/components/mines/remarks/verdicts.js';
import { Minesweeper } from '../../../src/model/index.js';
import { examine, review } from '../../../src/model/mines/review.js';
import { finish } from '../../../src/model/work.js';
import { t } from '../support.js';

function lastRemarks({ recording }) {
  const moment = finish(review(recording)).at(-1);
  const { finding, board } = finish(examine(recording, moment));
  return momentRemarks(t, moment, finding, { board, waitMs: 0 });
}

describe('the remarks of a review', () => {
  it('tell the mine that was dug from the other one of its number', () => {
    const game = new Minesweeper({ layout: 'XX... ..... ....X', position: '..... 22... 00...' });
    game.reveal(0, 1);
    const [{ marks }] = lastRemarks(game);
    expect([marks.get(0), marks.get(1)]).to.eql(['mine', 'played']);
  });

  it('speak of a wrong flag at the flag, and then of the safe square at that', () => {
    const game = new Minesweeper({
      layout: '........X. ..........',
      position: '0......... ..........',
    });
    game.toggleFlag(1, 9);
    const [flag, safe] = lastRemarks(game);
    expect(flag).to.include({ square: 19, text: t('reviewFlag') });
    expect([safe.text, safe.marks.get(safe.square)]).to.eql([t('reviewSafe'), 'safe']);
  });
});
