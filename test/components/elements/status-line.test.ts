import { expect } from '@open-wc/testing';
import { StatusLine } from '../../../src/components/elements/status-line.js';
import { mount } from '../support.js';

describe('the status line', () => {
  it('pairs each term with its value, and keeps its size as they change', async () => {
    const { element, texts, set } = await mount(StatusLine, { readings: [['Moves', 9]] });
    const { height } = element.getBoundingClientRect();
    await set({
      readings: [
        ['Moves', 1000],
        ['Time', '00:01', 'counter'],
      ],
    });
    expect(texts('dt, dd')).to.deep.equal(['Moves', '1000', 'Time', '00:01']);
    expect(element.getBoundingClientRect().height).to.equal(height);
  });
});
