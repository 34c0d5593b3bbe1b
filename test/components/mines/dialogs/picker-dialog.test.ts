import { expect } from '@open-wc/testing';
import { PickerDialog } from '../../../../src/components/mines/dialogs/picker-dialog.js';
import { nextTask } from '../../../../src/components/dom/next-task.js';
import { checkSetup } from '../../../../src/model/mines/setup.js';
import { mount } from '../../support.js';

async function mountPicker(board = {}, isInPlay = true) {
  const custom = { rows: 5, columns: 6, mines: 7 };
  const dialog = await mount(PickerDialog, { board: checkSetup(board), custom, isInPlay });
  async function choose(...values) {
    for (const value of values) {
      dialog.find(value === 'fair' ? '[type=checkbox]' : `[value="${value}"]`).click();
      await dialog.element.updateComplete;
    }
  }
  function type(name, value) {
    const field = Object.assign(dialog.find(`[name=${name}]`), { value });
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }
  const ticked = () => dialog.texts('label:has(:checked) b');
  return { ...dialog, choose, type, ticked };
}

describe('the picker', () => {
  it('starts on the board in play, with its size and no fields', async () => {
    const { find, texts, ticked } = await mountPicker({ level: 'expert', logic: 'hard' });
    expect([find(':focus').value, ticked()]).to.deep.equal(['expert', ['Hard logic']]);
    expect(texts('form > p, [inputmode]')).to.deep.equal(['16 × 30 · 99 mines']);
  });

  for (const [choices, options] of [
    [['expert'], { level: 'expert' }],
    [['safe', 'expert', 'classic'], { start: 'safe' }],
    [['fixed', 'expert'], { level: 'expert', start: 'fixed' }],
    [['safe-square', '2'], { start: 'safe-square', lives: 2 }],
    [['no-guess'], { start: 'no-guess' }],
    [['medium', 'fair'], { logic: 'medium', guesses: 'fair' }],
    [['fair'], { guesses: 'fair' }],
    [['custom'], { level: 'custom', rows: 5, columns: 6, mines: 7 }],
  ]) {
    it(`tells of ${choices} without the defaults`, async () => {
      const { choose, press, heard } = await mountPicker();
      await choose(...choices);
      await press('Play');
      const board = { level: 'classic', lives: 0, ...options };
      expect(heard).to.deep.equal([['dialog-close'], ['board-pick', board]]);
    });
  }

  it('keeps the later of a fixed start and fair guesses', async () => {
    const { choose, ticked } = await mountPicker();
    await choose('fair');
    expect(ticked()).to.deep.equal(['Safe start', 'Fair guesses']);
    await choose('fixed');
    expect(ticked()).to.deep.equal(['Fixed start']);
  });

  it('picks the same kind again only if no game of it is open', async () => {
    for (const isInPlay of [true, false]) {
      const { choose, press, heard } = await mountPicker({}, isInPlay);
      await choose('expert', 'classic');
      await press('Play');
      expect(heard.some(([type]) => type === 'board-pick')).to.equal(!isInPlay);
    }
  });

  it('does not pick a size that is out of range', async () => {
    const { choose, type, press, texts, heard } = await mountPicker();
    await choose('custom');
    type('mines', '30');
    await press('Play');
    expect(heard).to.deep.equal([]);
    expect(texts('#mines-range')[0]).to.contain('from 1 to 29');
  });

  it('calls off the trial of a size when it is closed', async () => {
    const board = { rows: 60, columns: 60, mines: 700, logic: 'hard' };
    const [closed, open] = [await mountPicker(board, false), await mountPicker(board, false)];
    closed.button('Play').click();
    closed.element.remove();
    // The same work, begun later, shows when the first would have ended.
    await open.press('Play');
    while (!open.heard.length && !open.texts('[role=alert]')[0]) await nextTask();
    expect([closed.heard, open.heard.length]).to.deep.equal([[], 2]);
  }).timeout(60_000);
});
