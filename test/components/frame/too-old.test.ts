import { expect } from '@open-wc/testing';
import { TooOld } from '../../../src/components/frame/too-old.js';
import { mount } from '../support.js';

describe('the stand-in for an old browser', () => {
  it('names the browsers that can play', async () => {
    expect((await mount(TooOld)).texts('[role=alert]')[0]).to.match(/too old.*Safari 17\.5/);
  });
});
