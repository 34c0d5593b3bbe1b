import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { Toolbar } from '../../../src/components/frame/toolbar.js';
import { control, mount } from '../support.js';

const controls = [...'abcdefg'].map((name) => control(name));

describe('the toolbar', () => {
  it('names the control that was pressed, unless it is idle', async () => {
    const { press, heard } = await mount(Toolbar, {
      controls: [control('a'), control('b', { disabled: true })],
    });
    await press('A');
    await press('B');
    expect(heard).to.deep.equal([['game-command', 'a']]);
  });

  it('keeps four in sight and the rest in a menu, which a choice closes', async () => {
    const { press, button, heard } = await mount(Toolbar, { controls });
    expect([!!button('D'), !!button('E')]).to.deep.equal([true, false]);
    await press('Menu');
    expect(button('G').checkVisibility()).to.equal(true);
    await press('G');
    expect([!!button('G'), heard]).to.deep.equal([false, [['game-command', 'g']]]);
  });

  it('closes its menu on Escape, with the focus on its button', async () => {
    const { element, press, button } = await mount(Toolbar, { controls });
    await press('Menu');
    await sendKeys({ press: 'Tab' });
    await sendKeys({ press: 'Escape' });
    expect(button('Menu').ariaExpanded).to.equal('false');
    expect(element.shadowRoot.activeElement === button('Menu')).to.equal(true);
  });
});
