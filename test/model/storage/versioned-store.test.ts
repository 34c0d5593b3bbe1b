import { expect } from '@open-wc/testing';
import { ROOM, VersionedStore } from '../../../src/model/storage/versioned-store.js';
import { newBrowser } from '../browser.js';

describe('stored documents', () => {
  for (const text of ['{"vers', '[]', 'null', '{"theme":"dark"}']) {
    it(`leave the damaged ${text} as it is, report it once, and go on beside it`, () => {
      const browser = newBrowser({ settings: text });
      expect(browser.load().troubles).to.deep.equal(['storageDamaged']);
      browser.load().settings.remember({ sound: true });
      const { troubles, settings } = browser.load();
      expect([troubles, settings.values]).to.deep.equal([[], { sound: true }]);
      expect(browser.local.getItem('k:settings')).to.equal(text);
    });
  }

  it('never overwrite what a newer version wrote', () => {
    const browser = newBrowser({ settings: '{"version":5}' });
    const { settings, troubles } = browser.load();
    settings.remember({ sound: true });
    expect(browser.local.entries).to.deep.equal({ 'k:settings': '{"version":5}' });
    expect([troubles[0], settings.values]).to.deep.equal(['storageNewer', { sound: true }]);
  });

  it('take no more than their room', () => {
    const { local } = newBrowser();
    const documents = new VersionedStore(local.items, 'x:', expect.fail);
    const format = (fields) => fields;
    const written = [1, 2, 3].map((name) =>
      documents.write(name, format, { text: 'a'.repeat(ROOM * 0.4) }),
    );
    expect(written).to.deep.equal([true, true, false]);
  });

  it('do not take a bug of ours for damage', () => {
    const { local } = newBrowser({ a: '{"version":2,"b":1}' });
    const documents = new VersionedStore(local.items, 'k:', expect.fail);
    expect(() => documents.read('a', ({ c }) => c.d)).to.throw(TypeError);
  });
});
