import { expect } from '@open-wc/testing';
import { Query } from '../../../src/components/controllers/query.js';
import { newHost } from '../support.js';

describe('a query', () => {
  it('reads once for each question, not at all without one, and drops a late answer', async () => {
    const host = newHost();
    const answers = [];
    let question;
    const read = () => new Promise((answer) => answers.push(answer));
    const query = new Query(host, { question: () => question, read, onError: expect.fail });
    for (question of [undefined, ['a'], ['a'], ['b']]) host.update();
    expect(answers).to.have.length(2);
    await answers[1]('b');
    await answers[0]('a');
    expect([query.value, host.redraws]).to.deep.equal(['b', 1]);
  });
});
