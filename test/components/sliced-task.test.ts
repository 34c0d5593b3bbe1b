import { expect } from '@open-wc/testing';
import { SlicedTask } from '../../src/components/host/sliced-task.js';

describe('sliced work', () => {
  it('passes on a bug in what follows it, and is then free', async () => {
    const errors = [];
    const task = new SlicedTask((error) => errors.push(error.name));
    task.run([].values(), () => undefined.length);
    await task.done;
    expect([errors, task.busy]).to.deep.equal([['TypeError'], false]);
  });

  it('is busy at once with work that it runs soon, and begins it in a later task', async () => {
    const seen = [];
    const task = new SlicedTask((error) => seen.push(error));
    const work = (function* () {
      yield seen.push('begun');
      return 'ended';
    })();
    task.runSoon(work, (result) => seen.push(result));
    await undefined;
    expect([seen, task.busy]).to.deep.equal([[], true]);
    await task.done;
    expect(seen).to.deep.equal(['begun', 'ended']);
  });
});
