import { expect } from '@open-wc/testing';
import { looksMeant } from '../../src/frame/slips.js';

describe("an unknown parameter of a frame's address", () => {
  const isMeant = (name) => looksMeant(name, ['game', 'theme', 'share-url', 'lang']);

  it('is meant for us if it is a slip for one of ours, or is of another element', () => {
    const slips = ['gme', 'games', 'tehme', 'thema', 'share_ur', 'language', 'goal', 'colums'];
    expect(slips.filter(isMeant)).to.eql(slips);
  });

  it('is otherwise a mark of another site', () => {
    const marks = ['utm_source', 'fbclid', 'gclid', 'ref', 'name', 'time', 'v', '_ga', '_'];
    expect(marks.filter(isMeant)).to.eql([]);
  });
});
