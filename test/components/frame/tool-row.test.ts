import { expect } from '@open-wc/testing';
import { ToolRow } from '../../../src/components/frame/tool-row.js';
import { control, mount } from '../support.js';

describe('the tool row', () => {
  it('shows which tools are on, and names the one that was pressed', async () => {
    const controls = [control('sound', { pressed: true }), control('zoom')];
    const { all, press, heard } = await mount(ToolRow, { controls });
    expect(all('button').map((button) => button.ariaPressed)).to.deep.equal(['true', null]);
    await press('ZOOM');
    expect(heard).to.deep.equal([['game-command', 'zoom']]);
  });
});
