import { expect } from '@open-wc/testing';
import { inSlices, SlicedTask } from '../../src/components/host/sliced-task.js';

describe('sliced work', () => {
  it('passes on a bug in what follows it, and is then free', async () => {
    const errors = [];
    const task = new SlicedTask((error) => errors.push(error.name));
    task.run([].values(), () => undefined.length);
    await task.done;
    expect([errors, task.busy]).to.deep.equal([['TypeError'], false]);
  });

  it('shares one slice among all who begin in one task', async () => {
    const steps = [0, 0, 0];
    let isOver = false;
    function* endless(at) {
      while (!isOver) yield steps[at]++;
    }
    const done = steps.map((_, at) => inSlices(() => endless(at)));
    isOver = true;
    expect(steps.slice(1)).to.eql([1, 1]);
    await Promise.all(done);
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
