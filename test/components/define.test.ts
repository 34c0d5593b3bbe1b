import { expect, fixture } from '@open-wc/testing';
import { css, html, LitElement } from 'lit';
import { define } from '../../src/components/dom/define.js';

describe('an element that is defined', () => {
  it('gets the shadow root that it asks for, with its styles', async () => {
    class Delegating extends LitElement {
      static shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };
      static styles = css`
        :host {
          order: 7;
        }
      `;
    }
    define({ 'test-delegating': Delegating });
    const element = await fixture('<test-delegating></test-delegating>');
    expect([element.shadowRoot.delegatesFocus, getComputedStyle(element).order]).to.deep.equal([
      true,
      '7',
    ]);
  });

  it('may draw into itself', async () => {
    class Rootless extends LitElement {
      createRenderRoot() {
        return this;
      }

      render() {
        return html`Here`;
      }
    }
    define({ 'test-rootless': Rootless });
    const element = await fixture('<test-rootless></test-rootless>');
    expect([element.shadowRoot, element.textContent]).to.deep.equal([null, 'Here']);
  });
});
