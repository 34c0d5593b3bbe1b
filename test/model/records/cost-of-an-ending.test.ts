import { expect } from '@open-wc/testing';
import { newBrowser } from '../browser.js';

const SMALL = { layout: ['X..', '...', '...'] };

/** Counts the characters that are read from the database. */
function countReads({ rows }) {
  const meter = { read: 0 };
  const transact = rows.transact.bind(rows);
  const counted =
    (read) =>
    async (...given) => {
      const found = await read(...given);
      meter.read += JSON.stringify(found ?? '').length;
      return found;
    };
  rows.transact = (job, onlyLooks) =>
    transact((all) => job({ ...all, get: counted(all.get), list: counted(all.list) }), onlyLooks);
  return meter;
}

describe('the end of a game', () => {
  it('asks as much of the database after 3,000 games as after 200', async () => {
    const browser = newBrowser();
    const meter = countReads(browser);
    const tab = browser.openTab(SMALL);
    /** Every tenth is won, and so is the last. */
    async function readByLastOf(games) {
      for (let played = 1; played <= games; played++) {
        tab.session.restart();
        await tab.idle();
        meter.read = 0;
        tab.reveal(...(played % 10 ? [0, 0] : [2, 2]));
        await tab.idle();
      }
      return meter.read;
    }
    async function addCopies(count, names) {
      const records = await tab.scores.all();
      for (const name of names) {
        const last = records[name].at(-1);
        const copy = (_, at) => ({ ...last, id: `copy${count}-${at}` });
        records[name] = Array.from({ length: count }, copy);
      }
      await tab.scores.merge(records);
    }

    await readByLastOf(10);
    // The table is full from the start.
    await addCopies(200, ['scores']);
    const early = await readByLastOf(190);
    await addCopies(2800, ['scores', 'history']);
    expect((await tab.scores.all()).history).to.have.length(1000);
    expect(early).to.be.above(0);
    expect(await readByLastOf(50)).to.be.below(1.5 * early);
  });
});
