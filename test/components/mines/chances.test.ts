import { expect } from '@open-wc/testing';
import { roundedChance } from '../../../src/components/mines/board/squares.js';
import { chanceTexts } from '../../../src/components/mines/remarks/chance-texts.js';
import { probabilities } from '../../../src/model/index.js';
import { translator } from '../../../src/text/translator.js';

describe('a chance in the game', () => {
  it('is one figure on all the squares around a lone 3', () => {
    const around = probabilities(['...', '.3.', '...'], 3).flat().toSpliced(4, 1);
    expect(around.map(roundedChance)).to.eql(Array(8).fill(0.38));
  });

  it('goes up from any half percent, on whichever side its last digits fall', () => {
    for (let percent = 1; percent < 100; percent++) {
      for (const error of [-1e-13, 0, 1e-13]) {
        expect(roundedChance((percent - 0.5) / 100 + error)).to.equal(percent / 100);
      }
    }
  });

  it('looks certain only if it is', () => {
    const chances = [undefined, 0, 1e-12, 1 - 1e-12, 1];
    expect(chances.map(roundedChance)).to.eql([undefined, 0, 0.01, 0.99, 1]);
  });

  it('is the same figure in one remark as in the next', () => {
    const t = translator({}, 'en');
    const texts = [-1e-13, 1e-13].flatMap((error) => chanceTexts(t, 3 / 16 + error));
    expect(texts).to.eql(['18.8%', '18.8%']);
  });
});
