import { expect } from '@open-wc/testing';
import { AboutDialog } from '../../../src/components/dialogs/about-dialog.js';
import { mount } from '../support.js';

describe('the About dialog', () => {
  it('is modal, and shows the version and the board', async () => {
    const { texts } = await mount(AboutDialog, { product: 'Mines', board: 'Game 7' });
    expect(texts(':modal p').join()).to.match(/^Mines · Version \d+\.\d+\.\d+,Game 7$/);
  });

  it('gives the focus back when it leaves the page', async () => {
    const opener = document.body.appendChild(document.createElement('button'));
    opener.focus();
    const { element } = await mount(AboutDialog, { product: '', board: '' });
    expect(opener.matches(':focus')).to.equal(false);
    element.remove();
    expect(opener.matches(':focus')).to.equal(true);
    opener.remove();
  });
});
