/** A bar that says what is wrong with the frame's address. It has no lit: the game brings its own. */
export class FrameProblems extends HTMLElement {
  declare messages: readonly string[];
  declare closeLabel: string;

  connectedCallback(): void {
    const list = Object.assign(document.createElement('div'), { role: 'alert', tabIndex: 0 });
    for (const textContent of this.messages) {
      list.append(Object.assign(document.createElement('p'), { textContent, dir: 'auto' }));
    }
    const close = document.createElement('button');
    close.textContent = this.closeLabel;
    close.addEventListener('click', () => this.remove());
    this.replaceChildren(list, close);
  }
}
