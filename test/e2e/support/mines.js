import { Minesweeper } from '../../../dist/model.js';
import { pressButton } from './game.js';
import { openHost } from './page.js';

/** Opens a host page with one `<mines-game>` that has these attributes. */
export async function openMines(t, attributes = '', options = {}) {
  const host = await openHost(t, { body: `<mines-game ${attributes}></mines-game>`, ...options });
  return { ...host, game: host.page.locator('mines-game').first() };
}

/** The `[row, column]` of each square of a layout that holds `symbol`. */
export function squaresOf(layout, symbol) {
  return layout.flatMap((text, row) =>
    [...text].flatMap((found, column) => (found === symbol ? [[row, column]] : [])),
  );
}

export function layoutOf(options, first) {
  const game = new Minesweeper(options);
  if (first) game.reveal(...first);
  return game.layout;
}

/** Opens these squares through the element's method. */
export function reveal(game, ...squares) {
  return game.evaluate((element, all) => all.forEach((at) => element.reveal(...at)), squares);
}

const PICKER_NAME = /Choose your game$/;

export const pickerButton = (game) => game.getByRole('button', { name: PICKER_NAME });

/** Opens the picker, and gives its dialog. */
export async function openPicker(game) {
  await pressButton(game, PICKER_NAME);
  const picker = game.getByRole('dialog', { name: 'Choose your game' });
  await picker.waitFor();
  return picker;
}

/** Chooses in the picker and presses Play. A choice is a name, or typed fields such as `{ Rows: 7 }`. */
export async function pickBoard(game, ...choices) {
  const picker = await openPicker(game);
  const field = (name) => picker.getByLabel(name, { exact: true });
  const option = (name) => {
    const named = { name, exact: true, includeHidden: true };
    return picker.getByRole('radio', named).or(picker.getByRole('checkbox', named));
  };
  for (const choice of choices) {
    if (typeof choice === 'string') {
      if (await option(choice).isHidden()) await picker.getByText('More options').click();
      await option(choice).check();
    } else for (const [name, value] of Object.entries(choice)) await field(name).fill(`${value}`);
  }
  await picker.getByRole('button', { name: 'Play' }).click();
}

export async function saveTime(game, name) {
  await game.getByRole('textbox', { name: 'Name' }).fill(name);
  await pressButton(game, 'Save');
}

/** The text of each row of Scores. The dialog stays open. */
export async function readScores(game) {
  await pressButton(game, 'Scores');
  await game.getByRole('dialog', { name: 'Scores' }).waitFor();
  return scoreRows(game);
}

/** In the open Scores. */
export async function clearAll(game) {
  await pressButton(game, 'Clear all');
  await game.getByRole('group').getByRole('button', { name: 'Clear all' }).click();
}

export async function scoreRows(game) {
  const rows = await game.locator('dialog tbody tr').allInnerTexts();
  return rows.map((row) => row.replace(/\s+/g, ' ').trim());
}

/** The terms and values of a dialog's statistics, or of the status line. */
export async function readings(holder) {
  const terms = await holder.locator('dt').allTextContents();
  const values = await holder.locator('dd').allTextContents();
  return Object.fromEntries(terms.map((term, index) => [term, values[index]]));
}

export const notice = (game) => game.locator('.notice').innerText();
export const spoken = async (game) => (await game.getByRole('status').textContent()).trim();

/** The label or text of what has the focus, however deep in shadow roots. */
export function focused(page) {
  return page.evaluate(() => {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    const text = element.localName === 'button' && element.textContent.trim();
    return element.ariaLabel || text || element.id || element.localName;
  });
}
