import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { Toolbar } from '../../../src/components/frame/toolbar.js';
import { control, mount } from '../support.js';

const [pinned, menu, small] = ['d', 'efg', 'z'].map((names) =>
  [...names].map((name) => control(name)),
);
const places = { pinned, menu, small };

describe('the toolbar', () => {
  it('names the control that was pressed, unless it is idle', async () => {
    const { press, heard } = await mount(Toolbar, {
      places: { ...places, pinned: [control('a'), control('b', { disabled: true })] },
    });
    await press('A');
    await press('B');
    expect(heard).to.deep.equal([['game-command', 'a']]);
  });

  it('has a menu, which a choice closes', async () => {
    const { press, button, heard } = await mount(Toolbar, { places });
    expect([!!button('D'), !!button('E')]).to.deep.equal([true, false]);
    await press('Menu');
    expect(button('G').checkVisibility()).to.equal(true);
    await press('G');
    expect([!!button('G'), heard]).to.deep.equal([false, [['game-command', 'g']]]);
  });

  it('keeps the menu open for a small tool', async () => {
    const { press, heard } = await mount(Toolbar, { places });
    await press('Menu');
    await press('Z');
    await press('Z');
    expect(heard).to.have.length(2);
  });

  it('closes its menu on Escape, with the focus on its button', async () => {
    const { element, press, button } = await mount(Toolbar, { places });
    await press('Menu');
    await sendKeys({ press: 'Tab' });
    await sendKeys({ press: 'Escape' });
    expect(button('Menu').ariaExpanded).to.equal('false');
    expect(element.shadowRoot.activeElement === button('Menu')).to.equal(true);
  });
});
