import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { THEMES } from '../components/elements/themes.js';
import { renderButton } from '../components/elements/buttons.js';
import type { MahjonggGame } from '../components/mahjongg/mahjongg-game.js';
import { layoutName } from '../components/mahjongg/names.js';
import type { MinesGame } from '../components/mines/mines-game.js';
import { LAYOUT_NAMES, type LayoutName } from '../model/mahjongg/layouts.js';
import { defaultStart, LEVEL_NAMES, START_NAMES, type Level } from '../model/mines/levels.js';
import type { CommonKey } from '../text/translator.js';
import { choiceOf, FIRST_OPTIONS, hideWordsFor, type EmbedOptions } from './embed-options.js';
import { languages, type PageKey, type PageTranslator } from './language.js';
import { scriptsOf, snippetOf, stylesOf, type EmbedChoice } from './snippet.js';

const WORD_KEYS: Record<string, CommonKey> = { new: 'newGame', select: 'selectGame' };
const NO_SIZE = { rows: '', columns: '', mines: '' };

/** Lets a site owner choose options, see the game change and copy the snippet. */
export class EmbedBuilder {
  #t: PageTranslator;
  #holder: HTMLElement;
  #options: EmbedOptions;
  #hidden = new Set<string>();
  #copied = false;

  constructor(t: PageTranslator, holder: HTMLElement) {
    this.#t = t;
    this.#holder = holder;
    this.#options = { ...FIRST_OPTIONS, lang: t.language };
  }

  #change(changes: Partial<EmbedOptions>): void {
    this.#options = { ...this.#options, ...changes };
    this.#copied = false;
    this.render();
  }

  #onInput = ({ target }: Event): void => {
    const { name, type, value, checked } = target as HTMLInputElement;
    if (name === 'hide') this.#hidden[checked ? 'add' : 'delete'](value);
    const entry = name !== 'hide' && { [name]: type !== 'checkbox' || checked ? value : '' };
    const start = this.#options.start === 'no-guess' ? 'no-guess' : defaultStart(value as Level);
    this.#change({ ...entry, ...(name === 'level' && { ...NO_SIZE, start }) });
  };

  /** What is chosen in the preview's own Settings goes into the snippet too. */
  #followPreview = ({ currentTarget }: Event): void => {
    const preview = (currentTarget as Element).firstElementChild as MinesGame;
    const { game, level, start, lives, rows, columns, mines, moves } = preview.state;
    const size =
      level === 'custom' ? { rows: `${rows}`, columns: `${columns}`, mines: `${mines}` } : NO_SIZE;
    const isNewBoard = preview.localName === 'mines-game' && game !== null && !moves;
    const board = isNewBoard && { level, start, lives: `${lives}`, ...size };
    const { layout: pile = this.#options.pile } = (preview as unknown as MahjonggGame).state;
    const shown = { ...this.#options, theme: preview.themeInUse, pile, ...board };
    if (JSON.stringify(shown) !== JSON.stringify(this.#options)) this.#change(shown);
  };

  #copy = async (): Promise<void> => {
    const snippet = this.#holder.querySelector<HTMLTextAreaElement>('textarea[readonly]')!;
    snippet.select();
    try {
      await navigator.clipboard.writeText(snippet.value);
      this.#copied = true;
    } catch {
      // The snippet is selected, ready to be copied by hand.
    }
    this.render();
  };

  #renderSelect(
    name: keyof EmbedOptions,
    label: string,
    values: readonly string[],
    nameOf = (value: string): string => this.#t(value as PageKey),
  ): TemplateResult {
    const renderOption = (value: string): TemplateResult =>
      html`<option value=${value} .selected=${live(value === this.#options[name])}>
        ${nameOf(value)}
      </option>`;
    return html`<label
      >${label}
      <select name=${name}>
        ${values.map(renderOption)}
      </select></label
    >`;
  }

  #renderField(
    name: keyof EmbedOptions,
    label: PageKey | CommonKey,
    type = 'text',
  ): TemplateResult {
    return html`<label>
      ${this.#t(label)} <input name=${name} type=${type} .value=${this.#options[name]} />
    </label>`;
  }

  #renderRows(name: 'layout' | 'position', example: string): TemplateResult {
    return html`<label>
      ${this.#t(name)}
      <textarea
        name=${name}
        rows="3"
        dir="ltr"
        placeholder=${example}
        .value=${this.#options[name]}
      ></textarea>
    </label>`;
  }

  #renderBox(name: string, label: string, isOn: boolean, value = 'on'): TemplateResult {
    return html`<label>
      <input type="checkbox" name=${name} value=${value} .checked=${isOn} /> ${label}
    </label>`;
  }

  #renderOptions(): TemplateResult {
    const t = this.#t;
    const options = this.#options;
    const isMines = options.tag === 'mines-game';
    const gameName = (tag: string): string => t(tag === 'mines-game' ? 'minesweeper' : 'mahjongg');
    const ownName = (tag: string): string =>
      new Intl.DisplayNames(tag, { type: 'language' }).of(tag)!;
    const levels = LEVEL_NAMES.filter((level) => level !== 'custom' || options.level === level);
    const numbered = [
      this.#renderSelect('level', t('level'), levels),
      this.#renderSelect('start', t('start'), START_NAMES),
      this.#renderSelect('lives', t('extraLives'), ['0', '1', '2', '3'], String),
    ];
    const pile = this.#renderSelect('pile', t('pickLayout'), LAYOUT_NAMES, (name) =>
      layoutName(t, name as LayoutName),
    );
    const special = [
      this.#renderRows('layout', 'X..\n...\n..X'),
      this.#renderRows('position', '.1.\n.2.\n...'),
      this.#renderBox('readonly', t('lookOnly'), !!options.readonly),
    ];
    return html`<form @input=${this.#onInput}>
      ${this.#renderSelect('tag', t('game'), ['mines-game', 'mahjongg-game'], gameName)}
      ${isMines ? numbered : pile} ${this.#renderSelect('theme', t('theme'), THEMES)}
      ${this.#renderSelect('lang', t('language'), languages(), ownName)}
      ${this.#renderField('accent', 'accent', 'color')}
      <fieldset>
        <legend>${t('hideControls')}</legend>
        ${hideWordsFor(options).map((word) =>
          this.#renderBox('hide', t(WORD_KEYS[word] ?? word), this.#hidden.has(word), word),
        )}
      </fieldset>
      <details>
        <summary>${t('moreOptions')}</summary>
        <div>
          ${this.#renderField('storage-key', 'storageKey')}
          ${this.#renderField('save-key', 'saveKey')}
          ${this.#renderBox('daily', t('beginDaily'), !!options.daily)}
          ${this.#renderField('date', 'date', 'date')} ${isMines ? special : nothing}
        </div>
      </details>
    </form>`;
  }

  /** The very element that the snippet describes, except that it stores nothing. */
  #preview(choice: EmbedChoice): HTMLElement {
    const { tag, attributes } = choice;
    const shown = this.#holder.querySelector<HTMLElement>(tag) ?? document.createElement(tag);
    const wanted = new Map([...attributes, ['storage-key', 'none']]);
    for (const name of shown.getAttributeNames())
      if (!wanted.has(name)) shown.removeAttribute(name);
    for (const [name, value] of wanted) shown.setAttribute(name, value);
    shown.style.cssText = stylesOf(choice).join('');
    return shown;
  }

  render(): void {
    if (this.#holder.hidden) return void render(nothing, this.#holder);
    const t = this.#t;
    const choice = choiceOf(this.#options, this.#hidden);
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
        <div @click=${this.#followPreview}>${this.#preview(choice)}</div>`,
      this.#holder,
    );
  }
}
