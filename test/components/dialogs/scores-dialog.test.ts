import { expect, waitUntil } from '@open-wc/testing';
import { ScoresDialog } from '../../../src/components/dialogs/scores-dialog.js';
import { mount } from '../support.js';

const score = (index) => ({
  id: `s${index}`,
  name: `<i>${index}`,
  elapsedMs: 1000 + index * 10,
  game: 1,
  date: index,
  assisted: false,
});
const listingOf = (count) => ({
  table: 'a',
  tables: ['a', 'b'],
  statistics: { played: count, won: count, streak: 0, bestStreak: 0 },
  ranking: Array.from({ length: count }, (_, index) => score(index)),
});
const mountScores = (count, properties) =>
  mount(ScoresDialog, { listing: listingOf(count), nameTable: String, ...properties });

describe('the Scores dialog', () => {
  it('is open only while it has a listing', async () => {
    const { find, set, texts } = await mountScores(1);
    expect([find('dialog').open, texts('bdi')]).to.deep.equal([true, ['<i>0']]);
    await set({ listing: undefined });
    expect([find('dialog').open, find('dialog').children.length]).to.deep.equal([false, 0]);
  });

  it('draws a page of times, and the new one wherever it stands', async () => {
    const { all, press } = await mountScores(500, { newId: 's400' });
    await waitUntil(() => all('tbody tr').length === 51);
    await press('Show more');
    await waitUntil(() => all('tbody tr').length === 151, 'more rows', { timeout: 9000 });
  });

  it('shows two figures beside a time, and unfolds the others', async () => {
    const figures = () => ['A', 'B', 'C'].map((name, value) => [name, value, '']);
    const { find, texts } = await mountScores(1, { figures });
    expect(texts('th')).to.deep.equal(['#', 'Name', 'Time', 'A', 'B', 'Game', 'Date']);
    find('summary').click();
    await waitUntil(() => texts('[data-name=C]')[0] === '2');
  });

  it('offers to bring back what was deleted', async () => {
    const { texts, press, heard } = await mountScores(0, { deletion: 'all' });
    await press('Undo');
    expect([texts('[role=alert]')[0], heard]).to.deep.equal([
      'All times and statistics deleted.',
      [['scores-undo']],
    ]);
  });

  it('asks for another table, a deletion and an export', async () => {
    const { find, press, heard } = await mountScores(2);
    find('select').value = 'b';
    find('select').dispatchEvent(new Event('change'));
    await press('Delete 0:01.01');
    await press('Export JSON');
    expect(heard).to.deep.equal([
      ['scores-table', 'b'],
      ['scores-remove', score(1)],
      ['scores-export'],
    ]);
  });
});
