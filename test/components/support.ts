import { fixture } from '@open-wc/testing';
import { define } from '../../src/components/dom/define.js';
import { USUAL_FIT } from '../../src/components/frame/fit.js';
import { MAHJONGG_TEXT } from '../../src/text/mahjongg.js';
import { MINES_TEXT } from '../../src/text/mines.js';
import { translator } from '../../src/text/translator.js';

export const t = translator({ ...MINES_TEXT, ...MAHJONGG_TEXT }, 'en');

/** Draws one element with no game around it. `heard` lists its events as `[type, detail]`. */
export async function mount(Element, properties = {}, content = '') {
  const tag = `test-${Element.name.toLowerCase()}`;
  define({ [tag]: Element });
  const element = Object.assign(document.createElement(tag), { t, fit: USUAL_FIT, ...properties });
  element.innerHTML = content;
  const heard = [];
  const dispatch = element.dispatchEvent.bind(element);
  element.dispatchEvent = (event) => {
    heard.push(event.detail === null ? [event.type] : [event.type, event.detail]);
    return dispatch(event);
  };
  (await fixture('<div></div>')).append(element);
  await element.updateComplete;

  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const button = (name) =>
    all('button').find((each) => (each.ariaLabel ?? each.textContent.trim()) === name);
  return {
    element,
    heard,
    all,
    button,
    find: (selector) => all(selector)[0],
    texts: (selector) => all(selector).map((each) => each.textContent.replace(/\s+/g, ' ').trim()),
    async press(name) {
      button(name).click();
      await element.updateComplete;
    },
    async set(changes) {
      await Object.assign(element, changes).updateComplete;
    },
  };
}

export const control = (name, rest = {}) => ({ name, label: name.toUpperCase(), ...rest });
