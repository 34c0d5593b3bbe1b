import { expect } from '@open-wc/testing';
import { Bubble } from '../../../../src/components/mines/coach/bubble.js';
import { chanceTexts } from '../../../../src/components/mines/remarks/chance-texts.js';
import { guessRemark } from '../../../../src/components/mines/remarks/hints.js';
import { control, mount, t } from '../../support.js';

describe('the bubble', () => {
  const remark = { text: 'The {b} <i> the {a}.', numbers: [{ digit: '1' }, { digit: '2' }] };

  it('draws each number as its square is marked, and all else as text', async () => {
    const { texts } = await mount(Bubble, { remark });
    expect(['p', '.because', '.other'].flatMap(texts)).to.deep.equal([
      'The 2 <i> the 1.',
      '1',
      '2',
    ]);
  });

  it('tells of its buttons, and goes at a press on its words', async () => {
    const { press, find, heard } = await mount(Bubble, { remark, offers: [control('why')] });
    await press('WHY');
    find('p').click();
    expect(heard).to.deep.equal([
      ['game-command', 'why'],
      ['game-command', 'dismiss'],
    ]);
  });
});

describe('the words on a guess', () => {
  const textOf = (best) => guessRemark(t, { guess: { row: 0, column: 0, ...best } }, ['..']).text;

  it('say when the best square is not the safest', () => {
    expect(textOf({ chance: 0.11, safest: 0.1, winChance: null })).to.match(
      /not the safest \(11% .* 10%\)/,
    );
    expect(textOf({ chance: 0.1, safest: 0.1, winChance: null })).to.contain('is the safest: 10%');
  });

  it('give the chance of a win only where it is exact', () => {
    expect(textOf({ chance: 0.1, safest: 0.1, winChance: 0.75 })).to.contain('wins 75%');
    expect(textOf({ chance: 0.1, safest: 0.1, winChance: null })).not.to.contain('wins');
  });

  it('are as fine as it takes to tell two chances apart, and never round a risk away', () => {
    expect(chanceTexts(t, 0.102, 0.098)).to.deep.equal(['10.2%', '9.8%']);
    expect(chanceTexts(t, 0.10012, 0.10001)).to.deep.equal(['10.01%', '10%']);
    expect(chanceTexts(t, 0.1235 + 1e-12, 0.1235 - 1e-12)).to.deep.equal(['12.4%', '12.4%']);
    expect(chanceTexts(t, 1e-7, 1 - 1e-7)).to.deep.equal(['0.1%', '99.9%']);
  });
});
