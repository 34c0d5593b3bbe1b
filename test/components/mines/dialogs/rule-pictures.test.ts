import { expect } from '@open-wc/testing';
import { RulePictures } from '../../../../src/components/mines/dialogs/rule-pictures.js';
import { mount } from '../../support.js';

describe('the rule pictures', () => {
  it('draw mines and a flag, or spell them in the text theme', async () => {
    const { all, texts, set } = await mount(RulePictures);
    expect(all('svg')).to.have.length(3);
    await set({ asText: true });
    expect([all('svg').length, texts('b').join('')]).to.deep.equal([0, 'X2XF1']);
  });
});
