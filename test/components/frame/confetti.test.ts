import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { Confetti } from '../../../src/components/frame/confetti.js';
import { mount } from '../support.js';

describe('the confetti', () => {
  afterEach(() => emulateMedia({ reducedMotion: 'no-preference' }));

  it('flies, and leaves nothing behind', async () => {
    const { element, all } = await mount(Confetti);
    element.burst(1);
    expect(all('i')).to.have.length(36);
    for (const flight of element.shadowRoot.getAnimations()) flight.finish();
    await new Promise((done) => requestAnimationFrame(done));
    expect(all('i')).to.have.length(0);
  });

  it('stays put under reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const { element, all } = await mount(Confetti);
    element.burst(1);
    expect(all('i')).to.have.length(0);
  });
});
