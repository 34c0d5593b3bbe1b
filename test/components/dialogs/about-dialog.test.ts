import { expect } from '@open-wc/testing';
import { renderAbout } from '../../../src/components/dialogs/about-dialog.js';
import { PlainDialog } from '../../../src/components/dialogs/plain-dialog.js';
import { mount, t } from '../support.js';

const draw = () => renderAbout(t, 'Mines', 'Game 7');

describe('the About dialog', () => {
  it('is modal, and shows the version and the board', async () => {
    const { texts } = await mount(PlainDialog, { draw });
    expect(texts(':modal p').join()).to.match(/^Mines · Version \d+\.\d+\.\d+,Game 7$/);
  });

  it('gives the focus back when it leaves the page', async () => {
    const opener = document.body.appendChild(document.createElement('button'));
    opener.focus();
    const { element } = await mount(PlainDialog, { draw });
    expect(opener.matches(':focus')).to.equal(false);
    element.remove();
    expect(opener.matches(':focus')).to.equal(true);
    opener.remove();
  });
});
