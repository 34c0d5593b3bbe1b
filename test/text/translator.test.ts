import { expect } from '@open-wc/testing';
import { dayFormat } from '../../src/components/dialogs/month-grid.js';
import { dayText, noonOf } from '../../src/text/daily-name.js';
import { translator } from '../../src/text/translator.js';

describe('a translator', () => {
  for (const tag of ['th', 'fa', 'ar-SA', 'ja-u-ca-japanese', 'en-u-ca-buddhist']) {
    it(`gives Gregorian dates in the digits 0 to 9 for ${tag}`, () => {
      const t = translator({}, tag);
      const day = '2026-12-31';
      const inCalendar = dayFormat(t, { dateStyle: 'short' })(day);
      for (const text of [dayText(t, day), t.date(noonOf(day)), inCalendar])
        expect(text.match(/\d+/g).map((number) => number.slice(-2))).to.have.members([
          '26',
          '12',
          '31',
        ]);
      expect(translator({}, t.locale).locale).to.equal(t.locale);
    });
  }

  it('leaves a tag alone that needs nothing', () => {
    expect(translator({}, 'de-AT').locale).to.equal('de-AT');
  });
});
