import { expect } from '@open-wc/testing';
import { FinishedLessons } from '../../../../src/page/learn/lessons/finished-lessons.js';

describe('finished lessons', () => {
  const open = (): FinishedLessons => new FinishedLessons(() => localStorage);
  afterEach(() => localStorage.removeItem('mines-learn'));

  it('merge with those of another tab', () => {
    const [here, there] = [open(), open()];
    there.add('1-1');
    here.add('first');
    expect(open().read()).to.eql(['1-1', 'first']);
  });

  for (const stored of ['{"version":5,"finished":["1-1"]}', '{"version":1}', '{', 'null']) {
    it(`leave ${stored} as it is`, () => {
      localStorage.setItem('mines-learn', stored);
      const finished = open();
      finished.add('first');
      expect(finished.read()).to.eql(['first']);
      expect(localStorage.getItem('mines-learn')).to.equal(stored);
    });
  }

  it('last for the visit where storage is blocked or full', () => {
    const refuse = (): never => {
      throw new Error('refused');
    };
    for (const storage of [refuse, () => ({ getItem: () => null, setItem: refuse })]) {
      const finished = new FinishedLessons(storage);
      finished.add('first');
      expect(finished.read()).to.eql(['first']);
    }
  });
});
