import { expect } from '@open-wc/testing';
import { ErrorBoundary } from '../../../src/components/controllers/error-boundary.js';
import { SlicedTask } from '../../../src/components/controllers/sliced-task.js';
import { gameNumber } from '../../../src/model/input.js';

describe('the error boundary', () => {
  const { warn, error } = console;
  let told, logged, boundary;
  beforeEach(() => {
    [told, logged] = [[], []];
    console.warn = () => {};
    console.error = (_, bug) => logged.push(bug);
    boundary = new ErrorBoundary(document.body, ({ key }) => told.push(key));
  });
  afterEach(() => Object.assign(console, { warn, error }));

  it('tells the player of bad input', () => {
    boundary.attempt(() => gameNumber(0));
    expect([told, logged]).to.deep.equal([['badNumber'], []]);
  });

  it('logs any other exception with its stack, and does not blame the player', () => {
    boundary.attempt(() => undefined.length);
    expect(told).to.deep.equal([]);
    expect(logged[0].stack).to.contain('error-boundary.test');
  });

  it('is told of a bug in sliced work, or in what follows it', async () => {
    const task = new SlicedTask(boundary.report);
    task.run([].values(), () => undefined.length);
    await task.done;
    expect([told.length, logged.length, task.busy]).to.deep.equal([0, 1, false]);
  });
});
