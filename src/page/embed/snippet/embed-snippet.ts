import { html, nothing, type TemplateResult } from 'lit';
import { properties } from '../../../components/dom/properties.js';
import { tagOf, type Options } from '../options/options.js';
import { reachOf } from './reach.js';
import { filesOf, snippetOf, type Format } from './snippet.js';
import { embedTranslator, type EmbedTranslator } from '../text/translator.js';
import { PageElement } from '../../page-element.js';
import { renderSegments } from '../segments.js';

/** The HTML to paste, as an iframe or a script, with a button that copies it. */
export class EmbedSnippet extends PageElement {
  static override properties = properties(
    ['t', 'options', 'address'],
    ['format', 'wantsFiles', 'copied'],
  );

  declare t: EmbedTranslator;
  /** Missing while there is nothing to copy. */
  declare options?: Options;
  /** Of the page, beside which the files are. */
  declare address: string;

  declare private format?: Format;
  declare private wantsFiles?: boolean;
  /** The snippet that is on the clipboard. */
  declare private copied?: string;

  get #hasOwnFiles(): boolean {
    return !!this.wantsFiles || reachOf(this.address) === 'none';
  }

  /** Whoever can add files to a site can add a script, which needs the fewest. */
  get #format(): Format {
    return this.format ?? (reachOf(this.address) === 'none' ? 'script' : 'iframe');
  }

  #snippet(options: Options): string {
    const t = embedTranslator(options.lang);
    const title = t(tagOf(options) === 'mahjongg-game' ? 'mahjongg' : 'minesweeper');
    const folder = this.#hasOwnFiles ? '' : new URL('.', this.address).href;
    const fallback = t(this.#format === 'iframe' ? 'needsFrames' : 'needsScripts', { title });
    return snippetOf(options, { format: this.#format, folder }, { title, fallback });
  }

  #copy = async (): Promise<void> => {
    const field = this.querySelector('textarea')!;
    const { value } = field;
    field.select();
    try {
      await navigator.clipboard.writeText(value);
      this.copied = value;
    } catch {
      // The snippet is selected, ready to be copied by hand.
    }
  };

  #renderFiles(options: Options): TemplateResult {
    const [before, after] = this.t('embedHow').split('{files}');
    const files = filesOf(options, this.#format);
    // A browser saves no file from a disk by a link, but shows it. There the owner has them already.
    if (reachOf(this.address) === 'none') {
      return html`<p>${before}${files.join(', ')}${after}</p>
        <p class="note">${this.t('onDisk')}</p>`;
    }
    const links = files.map(
      (file, index) => html`${index ? ', ' : ''}<a href=${file} download>${file}</a>`,
    );
    return html`<p>${before}${links}${after}</p>`;
  }

  #renderSource(options: Options): TemplateResult {
    const { t } = this;
    const reach = reachOf(this.address);
    const box = html`<label class="box">
      <input
        type="checkbox"
        .checked=${!!this.wantsFiles}
        @change=${() => (this.wantsFiles = !this.wantsFiles)}
      />
      ${t('ownFiles')}
    </label>`;
    return html`${reach === 'none' ? nothing : box}
    ${this.#hasOwnFiles ? this.#renderFiles(options) : nothing}
    ${reach === 'local' && !this.wantsFiles ? html`<p class="note">${t('onlyHere')}</p>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const { t, options } = this;
    const snippet = options ? this.#snippet(options) : '';
    const formats = { iframe: 'iframe', script: 'script' };
    return html`<div class="actions">
        ${renderSegments(t('format'), formats, this.#format, (format) => (this.format = format))}
        <button type="button" class="primary" ?disabled=${!options} @click=${this.#copy}>
          ${t('copy')}
        </button>
      </div>
      <p class="note" role="status">
        ${this.copied === snippet ? t('copied') : t(`${this.#format}How`)}
      </p>
      <textarea
        readonly
        rows="5"
        dir="ltr"
        aria-label=${t('snippet')}
        placeholder=${t('mendFirst')}
        .value=${snippet}
      ></textarea>
      ${options && this.#renderSource(options)}`;
  }
}
