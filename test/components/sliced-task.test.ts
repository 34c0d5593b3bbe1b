import { expect } from '@open-wc/testing';
import { SlicedTask } from '../../src/components/controllers/sliced-task.js';

describe('sliced work', () => {
  it('passes on a bug in what follows it, and is then free', async () => {
    const errors = [];
    const task = new SlicedTask((error) => errors.push(error.name));
    task.run([].values(), () => undefined.length);
    await task.done;
    expect([errors, task.busy]).to.deep.equal([['TypeError'], false]);
  });
});
