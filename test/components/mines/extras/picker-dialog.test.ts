import { expect } from '@open-wc/testing';
import { LevelDialog } from '../../../../src/components/mines/extras/level-dialog.js';
import { mount } from '../../support.js';

describe('the level dialog', () => {
  it('starts on the level in play, shows each size, and tells of a pick', async () => {
    const custom = { rows: 5, columns: 6, mines: 1 };
    const { texts, all, heard } = await mount(LevelDialog, { level: 'expert', custom });
    expect(texts(':focus, dialog > :last-child')).to.deep.equal([
      'Expert 16 × 30 · 99 mines',
      'Custom 5 × 6 · 1 mine',
    ]);
    all('dialog > button')[1].click();
    expect(heard).to.deep.equal([['dialog-close'], ['level-pick', 'beginner']]);
  });
});
