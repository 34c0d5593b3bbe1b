import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { Toolbar } from '../../../src/components/elements/toolbar.js';
import { control, mount } from '../support.js';

const controls = [...'abcdefg'].map((name) => control(name));

async function mountNarrow() {
  const toolbar = await mount(Toolbar, { controls });
  toolbar.element.parentElement.style.width = '360px';
  return toolbar;
}

describe('the toolbar', () => {
  it('names the control that was pressed, unless it is idle', async () => {
    const { press, heard } = await mount(Toolbar, {
      controls: [control('a'), control('b', { idle: true })],
    });
    await press('A');
    await press('B');
    expect(heard).to.deep.equal([['game-command', 'a']]);
  });

  it('folds into a menu where it is narrow, which a choice closes', async () => {
    const { press, button, heard } = await mountNarrow();
    expect(button('G').checkVisibility()).to.equal(false);
    await press('Menu');
    expect(button('G').checkVisibility()).to.equal(true);
    await press('G');
    expect([button('G').checkVisibility(), heard]).to.deep.equal([false, [['game-command', 'g']]]);
  });

  it('closes its menu on Escape, with the focus on its button', async () => {
    const { element, press, button } = await mountNarrow();
    await press('Menu');
    await sendKeys({ press: 'Tab' });
    await sendKeys({ press: 'Escape' });
    expect(button('Menu').ariaExpanded).to.equal('false');
    expect(element.shadowRoot.activeElement === button('Menu')).to.equal(true);
  });
});
