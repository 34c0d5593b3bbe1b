import { html, nothing, render, type TemplateResult } from 'lit';
import { HIDE_WORDS } from '../components/controllers/hidden-controls.js';
import { THEMES } from '../components/controllers/theme.js';
import { renderButton } from '../components/elements/buttons.js';
import { defaultStart, LEVEL_NAMES, START_NAMES, type Level } from '../model/mines/levels.js';
import type { CommonKey } from '../text/translator.js';
import { languages, type PageKey, type PageTranslator } from './language.js';
import { coloursOf, scriptsOf, snippetOf, type EmbedChoice } from './snippet.js';

const DEFAULTS = { level: 'classic', lives: '0', theme: 'auto', lang: 'en' };
const USUAL_ACCENT = '#1f5fc4';
const ONLY_MINES = ['settings', 'chances', 'daily', 'replay', 'share', 'cheat', 'easy'];
const ONLY_MAHJONGG = ['undo', 'shuffle'];
const CONTROL_KEYS: Record<string, CommonKey> = { new: 'newGame', select: 'selectGame' };

/** Lets a site owner choose options, see the game change and copy the snippet. */
export class EmbedBuilder {
  #t: PageTranslator;
  #holder: HTMLElement;
  #values = { ...DEFAULTS, tag: 'mines-game', start: 'fixed', accent: USUAL_ACCENT };
  #hidden = new Set<string>();
  #copied = false;

  constructor(t: PageTranslator, holder: HTMLElement) {
    this.#t = t;
    this.#holder = holder;
    this.#values.lang = t.language;
  }

  get #isMines(): boolean {
    return this.#values.tag === 'mines-game';
  }

  get #controls(): string[] {
    const foreign = this.#isMines ? ONLY_MAHJONGG : ONLY_MINES;
    return HIDE_WORDS.filter((word) => word !== 'all' && !foreign.includes(word));
  }

  get #choice(): EmbedChoice {
    const { tag, level, start, lives, theme, lang, accent } = this.#values;
    const hide = this.#controls.filter((word) => this.#hidden.has(word)).join(' ');
    const defaults: Record<string, string> = {
      ...DEFAULTS,
      start: defaultStart(level as Level),
      hide: '',
    };
    const chosen = { ...(this.#isMines && { level, start, lives }), theme, lang, hide };
    return {
      tag: tag as EmbedChoice['tag'],
      attributes: Object.entries(chosen).filter(([name, value]) => value !== defaults[name]),
      language: lang,
      accent: accent === USUAL_ACCENT ? undefined : accent,
    };
  }

  #onInput = ({ target }: Event): void => {
    const { name, value, checked } = target as HTMLInputElement;
    if (name === 'hide') this.#hidden[checked ? 'add' : 'delete'](value);
    else Object.assign(this.#values, { [name]: value });
    if (name === 'level' && this.#values.start !== 'no-guess') {
      this.#values.start = defaultStart(value as Level);
    }
    this.#copied = false;
    this.render();
  };

  #copy = async (): Promise<void> => {
    this.#holder.querySelector('textarea')!.select();
    try {
      await navigator.clipboard.writeText(snippetOf(this.#choice));
      this.#copied = true;
    } catch {
      // The snippet is selected, ready to be copied by hand.
    }
    this.render();
  };

  #renderSelect(
    name: 'tag' | 'start' | keyof typeof DEFAULTS,
    label: string,
    values: readonly string[],
    nameOf = (value: string): string => this.#t(value as PageKey),
  ): TemplateResult {
    const chosen = this.#values[name];
    return html`<label>
      ${label}
      <select name=${name}>
        ${values.map(
          (value) =>
            html`<option value=${value} .selected=${value === chosen}>${nameOf(value)}</option>`,
        )}
      </select>
    </label>`;
  }

  #renderOptions(): TemplateResult {
    const t = this.#t;
    const gameName = (tag: string): string => t(tag === 'mines-game' ? 'minesweeper' : 'mahjongg');
    const ownName = (tag: string): string =>
      new Intl.DisplayNames(tag, { type: 'language' }).of(tag)!;
    const boardOptions = [
      this.#renderSelect(
        'level',
        t('level'),
        LEVEL_NAMES.filter((level) => level !== 'custom'),
      ),
      this.#renderSelect('start', t('start'), START_NAMES),
      this.#renderSelect('lives', t('extraLives'), ['0', '1', '2', '3'], String),
    ];
    return html`<form @input=${this.#onInput}>
      ${this.#renderSelect('tag', t('game'), ['mines-game', 'mahjongg-game'], gameName)}
      ${this.#isMines ? boardOptions : ''} ${this.#renderSelect('theme', t('theme'), THEMES)}
      ${this.#renderSelect('lang', t('language'), languages(), ownName)}
      <label
        >${t('accent')} <input name="accent" type="color" .value=${this.#values.accent}
      /></label>
      <fieldset>
        <legend>${t('hideControls')}</legend>
        ${this.#controls.map(
          (word) =>
            html`<label>
              <input type="checkbox" name="hide" value=${word} .checked=${this.#hidden.has(word)} />
              ${t(CONTROL_KEYS[word] ?? word)}
            </label>`,
        )}
      </fieldset>
    </form>`;
  }

  /** The very element that the snippet describes, except that it stores nothing. */
  #preview({ tag, attributes, accent, language }: EmbedChoice): HTMLElement {
    const shown = this.#holder.querySelector<HTMLElement>(tag) ?? document.createElement(tag);
    const wanted = new Map([...attributes, ['storage-key', 'none'], ['lang', language]]);
    for (const name of shown.getAttributeNames())
      if (!wanted.has(name)) shown.removeAttribute(name);
    for (const [name, value] of wanted) shown.setAttribute(name, value);
    shown.style.cssText = accent ? coloursOf(accent).join('') : '';
    return shown;
  }

  render(): void {
    if (this.#holder.hidden) return void render(nothing, this.#holder);
    const t = this.#t;
    const choice = this.#choice;
    const [before, after] = t('embedHow').split('{files}');
    const files = scriptsOf(choice).map(
      (file, index) =>
        html`${index ? ', ' : ''}<a href=${file} target="_blank" download>${file}</a>`,
    );
    render(
      html`<div>
          <h2>${t('embedTitle')}</h2>
          ${this.#renderOptions()}
          <p>${before}${files}${after}</p>
          <textarea
            readonly
            rows="9"
            dir="ltr"
            aria-label=${t('snippet')}
            .value=${snippetOf(choice)}
          ></textarea>
          <p>
            ${renderButton(t('copy'), this.#copy)}
            <span role="status">${this.#copied ? t('copied') : ''}</span>
          </p>
        </div>
        <div>${this.#preview(choice)}</div>`,
      this.#holder,
    );
  }
}
