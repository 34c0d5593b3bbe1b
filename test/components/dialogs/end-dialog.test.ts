import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { EndDialog } from '../../../src/components/dialogs/end-dialog.js';
import { control, mount, t } from '../support.js';

const WIN = { won: true, elapsedMs: 61_230, cleared: 1, name: 'Ada' };
const mountEnd = (properties) =>
  mount(EndDialog, { result: WIN, time: { kind: 'kept' }, controls: [], ...properties });

const asked = (heard) => heard.filter(([type]) => type !== 'foot-room');

describe('the end dialog', () => {
  it('shows the time and two buttons, and has the rest under More', async () => {
    const statistics = { played: 4, won: 3, streak: 2, bestStreak: 2 };
    const standing = { statistics, bestTimes: [{ elapsedMs: 900 }] };
    const controls = ['new', 'share', 'restart'].map((name) => control(name));
    const { texts, press, button } = await mountEnd({ standing, controls });
    expect(texts('h2, dd, .best b')).to.deep.equal(['You won! 1:01.23']);
    expect(['SHARE', 'RESTART'].map((name) => !!button(name))).to.deep.equal([true, false]);
    await press('More');
    expect(texts('dd, .best b')).to.deep.equal(['4', '3', '75%', '2', '0:00.90']);
    expect(!!button('RESTART')).to.equal(true);
  });

  it('says of a loss how much was cleared', async () => {
    const { texts } = await mountEnd({ result: { ...WIN, won: false, cleared: 0.78 } });
    expect(texts('h2')).to.deep.equal(['You lost 78% cleared']);
  });

  it('asks for a name, and to save the typed one', async () => {
    const { heard } = await mountEnd({ result: { ...WIN, name: '' }, takesFocus: true });
    await sendKeys({ type: ' Bo \n' });
    expect(asked(heard).slice(-2)).to.deep.equal([
      ['name-type', 'Bo'],
      ['time-save', 'Bo'],
    ]);
  });

  it('keeps the last name from keys that run on, and saves it on Enter', async () => {
    const { heard, find } = await mountEnd({ takesFocus: true });
    await sendKeys({ type: ' fv' });
    expect(find('input').value).to.equal('Ada');
    await sendKeys({ press: 'Enter' });
    expect(asked(heard)).to.deep.equal([['time-save', 'Ada']]);
  });

  it('makes an event of a best time, and passes an offer on', async () => {
    const { texts, press, heard } = await mountEnd({ isRecord: true, offer: control('safe') });
    await press('SAFE');
    expect([texts('.record'), asked(heard)]).to.deep.equal([
      ['New best time!'],
      [['game-command', 'safe']],
    ]);
  });

  it('asks to discard the time', async () => {
    const { press, heard } = await mountEnd();
    await press('More');
    await press('Discard');
    expect(asked(heard)).to.deep.equal([['time-discard']]);
  });

  it('has no name to ask after a loss, or once the time is saved', async () => {
    const { all, texts, set } = await mountEnd({
      result: { ...WIN, won: false },
      time: undefined,
      note: 'Why',
    });
    expect([all('input').length, texts('.note')]).to.deep.equal([0, ['Why']]);
    await set({ result: WIN, time: { kind: 'saved', name: 'Bo' }, lasts: true });
    expect([all('input').length, texts('.saved')]).to.deep.equal([0, [t('saved')]]);
    await set({ lasts: false });
    expect(texts('.saved')).to.deep.equal([t('savedForVisit')]);
  });

  it('leaves the focus alone unless it is told to take it', async () => {
    const { element } = await mountEnd();
    expect(element.matches(':focus-within')).to.equal(false);
  });

  it('names a pressed control, and asks to be closed by Close', async () => {
    const { press, heard } = await mountEnd({ controls: [control('new')], takesFocus: true });
    await press('NEW');
    await press('More');
    await press('Close');
    expect(asked(heard)).to.deep.equal([
      ['game-command', 'new'],
      ['game-command', 'result'],
    ]);
  });
});
