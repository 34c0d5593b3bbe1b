import { expect } from '@open-wc/testing';
import { Query } from '../../../src/components/controllers/query.js';
import { newHost } from '../support.js';

describe('a query', () => {
  it('reads once for each question, and not at all without one', () => {
    const host = newHost();
    let [question, reads] = [undefined, 0];
    const query = new Query(
      host,
      () => question,
      () => ++reads,
    );
    const answers = [undefined, ['a'], ['a'], ['b'], undefined, ['b']].map((next) => {
      question = next;
      host.update();
      return query.value;
    });
    expect(answers).to.deep.equal([undefined, 1, 1, 2, undefined, 3]);
  });
});
