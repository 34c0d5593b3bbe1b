import { expect } from '@open-wc/testing';
import { mahjonggLayouts } from '../../../src/model/index.js';
import { BY_DIFFICULTY, nextLayout } from '../../../src/model/mahjongg/collection.js';
import { idOf } from '../../../src/model/mahjongg/picture.js';
import { spotsOf } from '../../../src/model/mahjongg/shape.js';

const OWN = [{ name: 'Row', layout: '[][][][]' }];
const winsOf = (layouts) => new Map(layouts.map((layout) => [idOf(layout), 1000]));
const always = () => true;

describe('the collection', () => {
  it('has thirty different layouts, each in one group', () => {
    expect(Object.values(BY_DIFFICULTY).flat()).to.have.members([...mahjonggLayouts]);
    expect(new Set(mahjonggLayouts.map((name) => JSON.stringify(spotsOf(name)))).size).to.equal(30);
  });

  it('leads a newcomer from the flat game to the easiest layout that suits the screen', () => {
    expect(nextLayout('flat', [], winsOf(['flat']), always)).to.equal('heart');
    expect(nextLayout('flat', [], winsOf(['flat']), (name) => name === 'key')).to.equal('key');
  });

  it("leads once through all that are not won, those that suit first, and the player's own too", () => {
    const suits = (layout) => spotsOf(layout).length < 60;
    const played = ['flat'];
    while (played.length < 31) played.push(nextLayout(played.at(-1), OWN, winsOf(played), suits));
    expect(played).to.have.members([...mahjonggLayouts, OWN[0].layout]);
    expect(played.slice(1).map(suits).join()).to.match(/^(true,)+(false,?)+$/);
  });

  it('goes round when all are won', () => {
    const wins = winsOf(mahjonggLayouts);
    const after = (layout) => nextLayout(layout, [], wins, always);
    expect(['heart', 'mountain'].map(after)).to.deep.equal(['moon', 'heart']);
  });
});
