import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { axeViolations } from './support/axe.js';
import { clickSquare, playToday, pressButton, stateOf } from './support/game.js';
import { openHost, visit } from './support/page.js';
import { DIST, serve } from './support/server.js';
import { eventually } from './support/tabs.js';

const ELEMENTS = 'mines-game, mahjongg-game, mines-puzzle';
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function openBuilder(t, { address = '#embed', base, context } = {}) {
  base ??= `${(await serve(t)).origin}/`;
  const { page } = await visit(t, base + address, { context });
  const field = (name, role = 'textbox') => page.getByRole(role, { name, exact: true });
  const region = page.getByRole('region', { name: 'Preview' });
  return {
    page,
    base,
    field,
    region,
    preview: region.locator(ELEMENTS),
    choose: (name) => field(name, 'radio').check(),
    pick: (name, label) => field(name, 'combobox').selectOption({ label }),
    unfold: () => page.getByText('More options').click(),
    snippet: () => field('Snippet').inputValue(),
  };
}

/** Pastes a snippet into a site that has none of our files, and gives the element that it shows. */
async function paste(t, body) {
  const { page } = await openHost(t, { body, scripts: [], root: 'docs' });
  return (body.startsWith('<iframe') ? page.frameLocator('iframe') : page).locator(ELEMENTS);
}

const shownBy = async (game) => ({
  ...(await stateOf(game)),
  ...(await game.evaluate(({ localName, theme, readonly, style }) => ({
    localName,
    theme,
    readonly,
    accent: style.getPropertyValue('--mines-accent'),
  }))),
  elapsedMs: 0,
});

async function assertSameAsPreview(t, { snippet, preview }) {
  assert.deepEqual(await shownBy(await paste(t, await snippet())), await shownBy(preview));
}

for (const format of ['iframe', 'script']) {
  test(`each preset's ${format} gives on another site what the preview shows`, async (t) => {
    const builder = await openBuilder(t);
    await builder.choose(format);
    await builder.pick('Theme', 'Dark');
    await builder.page.getByLabel('Accent colour').fill('#0b6e4f');
    await builder.unfold();
    await builder.field('Game number').fill('#12');
    for (const preset of ['Game', 'Daily', 'Puzzle', 'Diagram']) {
      await builder.choose(preset);
      assert.match(
        await builder.snippet(),
        /Minesweeper (needs JavaScript|cannot be shown here)\.</,
      );
      await assertSameAsPreview(t, builder);
    }
  });
}

test('playing the preview changes no snippet', async (t) => {
  const { preview, snippet } = await openBuilder(t);
  const before = await snippet();
  await stateOf(preview);
  await pressButton(preview, 'New Game');
  await playToday(preview);
  assert.equal(await snippet(), before);
});

test('edits outlast a reload, and a look at Learn', async (t) => {
  const { page, choose, field, snippet } = await openBuilder(t);
  await choose('Puzzle');
  await field('Position').fill('. . .\n1 2 1');
  const edited = await snippet();
  assert.match(edited, /position=...\+121/);
  await page.reload();
  assert.equal(await snippet(), edited);
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.goBack();
  assert.equal(await snippet(), edited);
});

const REFUSED = [
  ['Game', 'Given board', 'X... .... ..X', /Row 3 /],
  ['Game', 'Open squares', '1. ..', /needs a layout/],
  ['Game', 'Game number', '5001', /from 1 to 5000/],
  ['Puzzle', 'Position', '... 191', /“9” at row 2, column 2/],
  ['Puzzle', 'Position', '.. 11', /nothing to solve/],
  ['Puzzle', 'Position', '', /needs a position/],
  ['Puzzle', 'Mines (optional)', '4', /not a total of 4/],
  ['Puzzle', 'Given board', 'X.... ..... .....', /the layout gives/],
  ['Diagram', 'Position', '.. 31', /the 3 at row 2, column 1/],
];

test('a refused value has its error at the field, and there is nothing to copy', async (t) => {
  const { page, field, choose, unfold, snippet, region } = await openBuilder(t);
  await unfold();
  for (const [preset, name, value, message] of REFUSED) {
    await choose(preset);
    const good = await field(name).inputValue();
    await field(name).fill(value);
    const notes = await field(name).getAttribute('aria-describedby');
    assert.match(await page.locator(`#${notes}`).getByRole('alert').innerText(), message);
    assert.equal(await snippet(), '');
    assert.ok(await field('Copy', 'button').isDisabled());
    assert.equal(await region.locator('mines-game').count(), 0);
    await field(name).fill(good);
    assert.equal(await page.getByRole('alert').count(), 0);
    assert.ok(await field('Copy', 'button').isEnabled());
  }
});

test('a no-guess board that proves too dense leaves nothing to copy', async (t) => {
  const { page, field, pick, unfold, snippet, preview } = await openBuilder(t);
  await pick('Level', 'Custom');
  assert.equal(await field('Mines').inputValue(), '13');
  await field('Mines').fill('97');
  await unfold();
  await field('Start', 'combobox').selectOption('no-guess');
  await clickSquare(preview, 5, 5);
  await page.getByRole('alert').getByText('too dense').waitFor();
  assert.equal(await snippet(), '');
});

test('the kind of game is written with no clash and no needless default', async (t) => {
  const builder = await openBuilder(t);
  await builder.unfold();
  await builder.field('Game number').fill('12');
  for (const [name, value, written] of [
    ['Guesses', 'fair', 'start=safe guesses=fair'],
    ['Logic', 'hard', 'logic=hard guesses=fair'],
    ['Level', 'beginner', 'logic=hard guesses=fair'],
    ['Start', 'safe-square', 'start=safe-square guesses=fair'],
    ['Level', 'classic', 'start=safe-square guesses=fair'],
    ['Start', 'fixed', 'start=fixed'],
    ['Logic', 'easy', 'start=no-guess logic=easy'],
  ]) {
    await builder.field(name, 'combobox').selectOption(value);
    const rules = (await builder.snippet()).match(/\b(start|logic|guesses)=[\w-]+/g);
    assert.equal(rules.join(' '), written);
    if (value === 'hard' || value === 'safe-square') await assertSameAsPreview(t, builder);
  }
  await builder.choose('Daily');
  assert.doesNotMatch(await builder.snippet(), /logic=/);
});

test('a size that cannot reach its grade is refused at the field', async (t) => {
  const { page, field, pick, snippet, preview } = await openBuilder(t);
  await pick('Level', 'Custom');
  await field('Mines').fill('1');
  await pick('Logic', 'Hard');
  const notes = await field('Logic', 'combobox').getAttribute('aria-describedby');
  assert.match(await page.locator(`#${notes}`).getByRole('alert').innerText(), /easier logic/);
  assert.equal(await snippet(), '');
  await field('Mines').fill('20');
  await eventually(async () => /mines=20&amp;logic=hard/.test(await snippet()), true);
  assert.equal((await stateOf(preview)).logic, 'hard');
});

test('a link opens its position as a puzzle, and a second link the next', async (t) => {
  const address = '#embed?position=...+121&mines=2';
  const { page, field, preview, snippet } = await openBuilder(t, { address });
  assert.ok(await field('Puzzle', 'radio').isChecked());
  assert.deepEqual((await stateOf(preview)).board, ['...', '121']);
  assert.match(await snippet(), /position=...\+121&amp;mines=2&/);
  await page.evaluate(() => (location.hash = 'embed?position=X.%2011'));
  await page.waitForFunction(() => document.querySelector('mines-puzzle').position === 'X. 11');
  assert.doesNotMatch(await snippet(), /mines=/);
});

test('Copy puts the snippet on the clipboard, and says so until it changes', async (t) => {
  const context = { permissions: ['clipboard-read', 'clipboard-write'] };
  const { page, field, pick, snippet } = await openBuilder(t, { context });
  await field('Copy', 'button').click();
  await page.getByText('Copied').waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await snippet());
  await pick('Level', 'Expert');
  assert.equal(await page.getByText('Copied').count(), 0);
});

test('opened from a file, the builder names the files to copy, and no path', async (t) => {
  const { page, choose, snippet } = await openBuilder(t, {
    base: pathToFileURL(`${DIST}index.html`).href,
  });
  assert.match(await snippet(), /^<script defer src="mines-game.js">/);
  assert.doesNotMatch(await snippet(), /file:/);
  await choose('iframe');
  assert.match(await snippet(), /^<iframe src="frame.html\?/);
  await page.getByText('Copy frame.html, mines-game.js, index.html beside your page').waitFor();
  assert.equal(await page.getByRole('link', { name: 'mines-game.js' }).count(), 0);
});

test('on a phone, the preview stays in sight of each field, and none makes iOS zoom', async (t) => {
  const { page, choose, unfold, region } = await openBuilder(t, { context: PHONE });
  assert.equal(await page.getByRole('checkbox', { name: 'Hint' }).count(), 0);
  await unfold();
  for (const preset of ['Game', 'Puzzle']) {
    await choose(preset);
    const fields = await page.getByRole('textbox').or(page.getByRole('combobox')).all();
    assert.ok(fields.length > 5);
    for (const field of fields.reverse()) {
      await field.focus();
      const [above, below] = [await region.boundingBox(), await field.boundingBox()];
      assert.ok(above.y >= 0 && below.y >= above.y + above.height && below.y < 640);
      assert.equal(await field.evaluate((each) => getComputedStyle(each).fontSize), '16px');
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.deepEqual(await axeViolations(page), []);
  }
});

test('a position of a review opens as a puzzle', async (t) => {
  const { page } = await visit(t, (await serve(t)).origin);
  const game = page.locator('#minesweeper');
  await game.evaluate((element) => {
    element.openBoard({ layout: 'X.X ... ...' });
    element.reveal(2, 1);
    element.reveal(0, 0);
  });
  await pressButton(game, 'Replay');
  for (const name of [/^Review/, 'Use as a puzzle'])
    await game.getByRole('button', { name }).click();
  const puzzle = page.locator('mines-puzzle');
  assert.deepEqual(
    [(await stateOf(puzzle)).board, await puzzle.getAttribute('mines')],
    [['...', '121', '000'], '2'],
  );
});
