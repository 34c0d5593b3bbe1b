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

const buttonIn = (holder, name) => holder.getByRole('button', { name, exact: true });

/** Unfolds More in the result, and gives that dialog. */
export async function unfoldResult(game) {
  const more = game.locator('dialog.end').getByRole('button', { name: 'More' });
  if ((await more.getAttribute('aria-expanded')) !== 'true') await more.click();
  return game.locator('dialog.end');
}

const UNDER_MORE = ['Close', 'Discard', 'Replay'];

/** Clicks the button of this name, first opening the menu or More if it is folded away there. */
export async function pressButton(game, name) {
  const named = buttonIn(game, name);
  // Each search by role is slow, and most names need no more than this one.
  if ((await named.count()) === 1) return named.first().click();
  const [menu, more] = [buttonIn(game, 'Menu'), buttonIn(game, 'More')];
  await named.or(menu).or(more).first().waitFor();
  if (await named.count()) {
    // A dialog may repeat a button of the toolbar; then its own is the one in reach.
    const inDialog = buttonIn(game.getByRole('dialog'), name);
    return ((await inDialog.count()) ? inDialog : named).first().click();
  }
  if ((await more.count()) && (UNDER_MORE.includes(name) || !(await menu.count()))) {
    const result = await unfoldResult(game);
    if (await buttonIn(result, name).count()) return buttonIn(result, name).click();
    await buttonIn(result, 'Close').click();
    return pressButton(game, name);
  }
  await menu.click();
  await named.first().click();
  // The menu stays open for the small tools.
  if (/^(Zoom|Sound|Full screen)/.test(`${name}`)) await game.page().keyboard.press('Escape');
}

/** Opens the Daily dialog, and gives it. */
export async function openDaily(game) {
  await game.getByRole('button', { name: /^Daily(,|$)/ }).click();
  const dialog = game.getByRole('dialog', { name: 'Daily' });
  await dialog.waitFor();
  return dialog;
}

/** Goes to today's board of this level or layout, or else of the one that Daily offers. */
export async function playToday(game, level) {
  const dialog = await openDaily(game);
  if (level) await dialog.getByText('All of today’s boards').click();
  await dialog.getByRole('button', { name: RegExp(`^${level ?? 'Play today’s'} `) }).click();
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
