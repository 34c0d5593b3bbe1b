import { expect } from '@open-wc/testing';
import { StatusLine } from '../../../src/components/frame/status-line.js';
import { mount } from '../support.js';

describe('the status line', () => {
  it('makes its title a button, and keeps the value of a segment display as text', async () => {
    const readings = [
      ['Classic', 'Game 7', 'title'],
      ['Mines', -3, 'counter'],
    ];
    const picker = { name: 'level', label: 'Level' };
    const { press, heard, texts, all } = await mount(StatusLine, {
      readings,
      picker,
      hasSegments: true,
    });
    await press('Level');
    expect([heard, texts('dd'), all('.segments').length]).to.deep.equal([
      [['game-command', 'level']],
      ['Game 7', '-3'],
      1,
    ]);
  });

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
