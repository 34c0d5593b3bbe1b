import { until } from './until.js';

export const LEFT = 1;
export const MIDDLE = 2;
export const RIGHT = 3;

/** Loaded by the host page before the game. The tests read the page through it. */
export const LOOKOUT = `(${() => {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  window.shown = (selector) =>
    within(document).filter((element) => element.matches(selector) && element.checkVisibility());
  window.nameOf = (element) =>
    (element.ariaLabel ?? (element.labels?.[0] ?? element).textContent).trim();
  window.shownText = () =>
    window
      .shown(':not(:has(script))')
      .map((element) => element.innerText)
      .join('\n');
  window.faults = [];
  addEventListener('error', (event) => window.faults.push(event.message));
  addEventListener('unhandledrejection', (event) => window.faults.push(String(event.reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
    // Firefox and WebKit ask for the tab's icon on any page, and report their own request.
    if (blockedURI === `${location.origin}/favicon.ico`) return;
    window.faults.push(`${violatedDirective} blocked ${blockedURI}`);
  });
  addEventListener('mousemove', ({ screenX, screenY, clientX, clientY }) => {
    window.corner = { x: screenX - clientX, y: screenY - clientY };
  });
}})();`;

/** Plays the one game in a browser's page with the display's own mouse and keyboard. */
export class Player {
  #browser;
  #xdotool;
  /** Where the page's top left corner is on the screen. */
  #corner;

  constructor(browser, display) {
    this.#browser = browser;
    this.#xdotool = display.xdotool;
  }

  /** Opens a page and clicks its margin, which focuses the window but not the game. */
  async open(url) {
    await this.#browser.goto(url);
    let wiggle = 0;
    this.#corner = await until('the page sees the mouse', async () => {
      await this.#xdotool('mousemove', 4, 400 + (wiggle++ % 2));
      return this.#browser.evaluate(() => window.corner);
    });
    await this.#xdotool('click', LEFT);
    await this.waitFor('the page has the focus', () => document.hasFocus());
  }

  waitFor(what, task, ...args) {
    return until(what, () => this.#browser.evaluate(task, ...args));
  }

  state() {
    return this.#browser.evaluate(() => document.querySelector('mines-game').state);
  }

  waitForState(what, holds) {
    return until(what, async () => holds(await this.state()));
  }

  waitForText(text) {
    return this.waitFor(`"${text}" shows`, (part) => window.shownText().includes(part), text);
  }

  async clickSquare(row, column, button = LEFT) {
    const { columns } = await this.state();
    await this.#click('mines-cell', row * columns + column, button);
  }

  clickNamed(selector, name) {
    return this.#click(selector, name, LEFT);
  }

  press(keys) {
    return this.#xdotool('key', keys);
  }

  type(text) {
    return this.#xdotool('type', text);
  }

  /** `which` is a place among the shown elements that match, or a name. */
  async #click(selector, which, button) {
    const locate = (selector, which) => {
      const all = window.shown(selector);
      const element = all[which] ?? all.find((one) => window.nameOf(one) === which);
      if (!element) return false;
      const box = element.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      return element.contains(element.getRootNode().elementFromPoint(x, y)) && { x, y };
    };
    let before;
    const { x, y } = await until(`${selector} ${which} is in reach and at rest`, async () => {
      const now = await this.#browser.evaluate(locate, selector, which);
      const atRest = now && now.x === before?.x && now.y === before?.y;
      before = now;
      return atRest && now;
    });
    const place = [x + this.#corner.x, y + this.#corner.y].map(Math.round);
    await this.#xdotool('mousemove', ...place, 'click', button);
  }
}
