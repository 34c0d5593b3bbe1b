import { expect } from '@open-wc/testing';
import { clockText } from '../../src/model/time-text.js';

describe('the clock as text', () => {
  it('goes on past 59 minutes', () => {
    expect([2999, 3_599_999, 3_662_000].map(clockText)).to.deep.equal(['00:02', '59:59', '61:02']);
  });
});
