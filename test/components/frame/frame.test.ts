import { expect, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { CLOSE_RESULT } from '../../../src/components/controls/controls.js';
import { Frame } from '../../../src/components/frame/frame.js';
import { control, mount } from '../support.js';

const CONTENT = `<p slot="notice">foot</p><button slot="board">board</button><p slot="status">status</p>
  <input slot="end"><button slot="toolbar">toolbar</button>`;
const shortcuts = [
  control('new', { keys: ['n', 'f2'] }),
  control('hint', { keys: ['h'], disabled: true }),
];
const bars = { toolbar: true, status: true, notice: true, tools: true };
const shape = { rows: 3, columns: 6, least: 20, canTurn: true };
const mountFrame = (properties) => mount(Frame, { shape, bars, ...properties }, CONTENT);

const commandsIn = (heard) => heard.filter(([type]) => type === 'game-command');

describe('the frame', () => {
  it('lays its slots out from the toolbar down to the foot', async () => {
    const { element } = await mountFrame();
    const tops = ['toolbar', 'board', 'notice'].map(
      (slot) => element.querySelector(`[slot=${slot}]`).getBoundingClientRect().top,
    );
    expect(tops).to.deep.equal([...new Set(tops)].sort((a, b) => a - b));
  });

  it('tells when the board should turn', async () => {
    const { element, heard } = await mountFrame({ shape: { ...shape, rows: 16, columns: 30 } });
    element.parentElement.style.cssText = 'width: 360px; height: 710px';
    await waitUntil(() => heard.at(-1)?.[1].turned);
    expect(heard.at(-1)[1]).to.include({ arrangement: 'tight', turned: true });
  });

  it('hands its theme to what it holds', async () => {
    const { element, set } = await mountFrame({ theme: 'light' });
    const colour = () => getComputedStyle(element.querySelector('p')).color;
    const light = colour();
    await set({ theme: 'dark' });
    expect(colour()).not.to.equal(light);
  });

  it('hears shortcuts from its pieces, but not those of a disabled control', async () => {
    const { element, heard } = await mountFrame({ shortcuts });
    for (const slot of ['toolbar', 'board']) {
      element.querySelector(`[slot=${slot}]`).focus();
      for (const press of ['n', 'h', 'x']) await sendKeys({ press });
    }
    expect(commandsIn(heard)).to.deep.equal([
      ['game-command', 'new'],
      ['game-command', 'new'],
    ]);
  });

  it('hears Escape from a field of the end dialog', async () => {
    const { element, heard } = await mountFrame({ shortcuts: [CLOSE_RESULT] });
    element.querySelector('input').focus();
    await sendKeys({ press: 'Escape' });
    expect(commandsIn(heard)).to.deep.equal([['game-command', 'result']]);
  });

  it('leaves letters to a field, but not F2', async () => {
    const { element, heard } = await mountFrame({ shortcuts });
    element.querySelector('input').focus();
    for (const press of ['n', 'F2']) await sendKeys({ press });
    expect([element.querySelector('input').value, commandsIn(heard).length]).to.deep.equal([
      'n',
      1,
    ]);
  });
});
