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
    await press('Classic, Level');
    expect([heard, texts('dd'), all('.segments').length]).to.deep.equal([
      [['game-command', 'level']],
      ['Game 7', '-3'],
      1,
    ]);
  });

  it('pairs each term with its value, the counters first', async () => {
    const readings = [
      ['Moves', 1000],
      ['Time', '00:01', 'counter'],
    ];
    const { texts } = await mount(StatusLine, { readings });
    expect(texts('.counters :is(dt, dd)')).to.deep.equal(['Time', '00:01', 'Moves', '1000']);
  });

  it('shows a time as three digits of seconds in segments', async () => {
    const drawn = async (value) => {
      const readings = [['Time', value, 'counter']];
      return (await mount(StatusLine, { readings, hasSegments: true })).find('.segments').innerHTML;
    };
    expect(await drawn('02:03')).to.equal(await drawn(123));
    expect(await drawn('00:07')).not.to.equal(await drawn(123));
  });
});
