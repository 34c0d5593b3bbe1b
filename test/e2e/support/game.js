// `game` is a Playwright locator of one game element, such as page.locator('mines-game').

export function stateOf(game) {
  return game.evaluate(async (element) => {
    await element.updateComplete;
    return element.state;
  });
}

export function square(game, row, column) {
  return game.locator('mines-board [role=row]').nth(row).locator('mines-cell').nth(column);
}

/** The middle of an element in the viewport, after scrolling it into view. */
export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Clicks with the mouse. The options are Playwright's, such as `{ button: 'right' }`. */
export function clickSquare(game, row, column, options) {
  return square(game, row, column).click(options);
}

/** Clicks the button of this name, first opening the menu if it is folded away there. */
export async function pressButton(game, name) {
  const named = (text) => game.getByRole('button', { name: text, exact: true });
  // Each search by role is slow, and most names need no more than this one.
  if ((await named(name).count()) === 1) return named(name).first().click();
  await named(name).or(named('Menu')).first().waitFor();
  if (!(await named(name).count())) await named('Menu').click();
  // A dialog may repeat a button of the toolbar; then its own is the one in reach.
  const inDialog = game.getByRole('dialog').getByRole('button', { name, exact: true });
  await ((await inDialog.count()) ? inDialog : named(name)).first().click();
}

/** Opens the Daily dialog, and gives it. */
export async function openDaily(game) {
  await game.getByRole('button', { name: /^Daily(,|$)/ }).click();
  const dialog = game.getByRole('dialog', { name: 'Daily' });
  await dialog.waitFor();
  return dialog;
}

/** Goes to today's board of the level or layout in play. */
export async function playToday(game) {
  await (await openDaily(game)).locator('[aria-current=true]').click();
}

/** Starts to list the page's events of these types. The function it gives reads the list. */
export async function recordEvents(page, ...types) {
  const heard = await page.evaluateHandle((names) => {
    const list = [];
    for (const name of names) {
      document.addEventListener(name, ({ type, detail }) => list.push({ type, detail }));
    }
    return list;
  }, types);
  return () => heard.jsonValue();
}
