import { expect, waitUntil } from '@open-wc/testing';
import { PickerDialog } from '../../../../src/components/mines/dialogs/picker-dialog.js';
import { nextTask } from '../../../../src/components/dom/next-task.js';
import { checkSetup } from '../../../../src/model/mines/setup.js';
import { mount } from '../../support.js';

async function mountPicker(board = {}, isInPlay = true, bestTimes = {}) {
  const custom = { rows: 5, columns: 6, mines: 7 };
  const readBest = async (table) => bestTimes[table];
  const dialog = await mount(PickerDialog, {
    board: checkSetup(board),
    custom,
    isInPlay,
    readBest,
  });
  async function choose(...values) {
    for (const value of values) {
      dialog.find(`[value="${value}"], [name="${value}"]`).click();
      await dialog.element.updateComplete;
    }
  }
  function type(name, value) {
    const field = Object.assign(dialog.find(`[name=${name}]`), { value });
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }
  const ticked = () =>
    dialog.all(':checked').map((each) => each.ariaLabel ?? each.parentNode.textContent.trim());
  return { ...dialog, choose, type, ticked };
}

describe('the picker', () => {
  it('starts on the board in play, with its size and no fields', async () => {
    const { find, texts, ticked } = await mountPicker({ level: 'expert', logic: 'hard' });
    expect(find(':focus').value).to.equal('expert');
    expect(ticked()).to.deep.equal(['Expert', 'No guessing', 'Hard', 'Opens an area', '0']);
    expect(texts('#expert, [inputmode]')).to.deep.equal(['16×30 99 mines']);
  });

  it('has at most 45 words, and unfolds More options only if one is in use', async () => {
    const { find } = await mountPicker({ logic: 'easy' });
    expect(find('dialog').innerText.trim().split(/\s+/).length).to.be.within(30, 45);
    expect(find('details').open).to.equal(false);
    expect((await mountPicker({ lives: 1 })).find('details').open).to.equal(true);
  });

  it('shows the best times for the rules that are chosen', async () => {
    const times = { 'numbered/9/9/10/safe/0': 41_300, 'numbered/16/30/99/no-guess/0': 130_000 };
    const { choose, texts } = await mountPicker({}, true, times);
    await waitUntil(() => texts('#beginner b')[0] === 'Best 0:41.30');
    await choose('isNoGuess');
    await waitUntil(() => texts('#expert b')[0] === 'Best 2:10.00');
    expect(texts('small b')).to.have.length(1);
  });

  for (const [choices, options] of [
    [['expert'], { level: 'expert' }],
    [['safe', 'expert', 'classic'], { start: 'safe' }],
    [['expert', 'fixed'], { level: 'expert', start: 'fixed' }],
    [['safe-square', '2'], { start: 'safe-square', lives: 2 }],
    [['isNoGuess'], { start: 'no-guess' }],
    [['any'], { start: 'no-guess' }],
    [['hard', 'safe'], { logic: 'hard' }],
    [['hard', 'safe-square'], { start: 'safe-square' }],
    [['hard', 'isNoGuess', '1'], { lives: 1 }],
    [['medium', 'isFair'], { logic: 'medium', guesses: 'fair' }],
    [['isFair'], { guesses: 'fair' }],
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
    await choose('isFair');
    expect(ticked()).to.deep.equal(['Classic', 'Opens an area', 'Fair guesses', '0']);
    await choose('fixed');
    expect(ticked()).to.deep.equal(['Classic', 'May hit a mine', '0']);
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
