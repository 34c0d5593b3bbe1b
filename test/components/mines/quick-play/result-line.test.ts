import { expect } from '@open-wc/testing';
import { ResultLine } from '../../../../src/components/mines/quick-play/result-line.js';
import { mount } from '../../support.js';

describe('the result line', () => {
  it('names each figure, over its notes', async () => {
    const figures = [['3BV/s', 1.5]];
    const { texts } = await mount(ResultLine, { figures, notes: ['You lost', 'forced guess'] });
    expect(texts('dt, dd, p')).to.deep.equal(['3BV/s', '1.5', 'You lost forced guess']);
  });
});
