import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { Frame } from '../../../src/components/elements/frame.js';
import { control, mount } from '../support.js';

const CONTENT = `<p slot="foot">foot</p><button slot="board">board</button><p slot="status">status</p>
  <input slot="end"><button slot="toolbar">toolbar</button>`;
const shortcuts = [
  control('new', { keys: ['n', 'f2'] }),
  control('hint', { keys: ['h'], idle: true }),
];

describe('the frame', () => {
  it('lays its slots out from the toolbar down to the foot', async () => {
    const { element } = await mount(Frame, {}, CONTENT);
    const tops = ['toolbar', 'status', 'board', 'foot'].map(
      (slot) => element.querySelector(`[slot=${slot}]`).getBoundingClientRect().top,
    );
    expect(tops).to.deep.equal([...new Set(tops)].sort((a, b) => a - b));
  });

  it('hands its theme to what it holds', async () => {
    const { element, set } = await mount(Frame, { theme: 'light' }, CONTENT);
    const colour = () => getComputedStyle(element.querySelector('p')).color;
    const light = colour();
    await set({ theme: 'dark' });
    expect(colour()).not.to.equal(light);
  });

  it('hears shortcuts on the board alone, and not those of an idle control', async () => {
    const { element, heard } = await mount(Frame, { shortcuts }, CONTENT);
    for (const slot of ['toolbar', 'board']) {
      element.querySelector(`[slot=${slot}]`).focus();
      for (const press of ['n', 'h', 'x']) await sendKeys({ press });
    }
    expect(heard).to.deep.equal([['game-command', 'new']]);
  });

  it('leaves letters to a field, but not F2', async () => {
    const { element, heard } = await mount(Frame, { shortcuts }, CONTENT);
    element.querySelector('input').focus();
    for (const press of ['n', 'F2']) await sendKeys({ press });
    expect([element.querySelector('input').value, heard.length]).to.deep.equal(['n', 1]);
  });
});
