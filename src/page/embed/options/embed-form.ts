import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { tell } from '../../../components/dom/events.js';
import { properties } from '../../../components/dom/properties.js';
import { THEMES } from '../../../components/controls/themes.js';
import { layoutName } from '../../../components/mahjongg/names.js';
import { LAYOUT_NAMES } from '../../../model/mahjongg/layouts.js';
import { LEVEL_NAMES } from '../../../model/board/levels.js';
import { GUESSES_NAMES, LOGIC_NAMES, START_NAMES } from '../../../model/board/rules.js';
import { languages } from '../../language.js';
import { fieldsOf } from './attributes.js';
import { hideWordsFor, RIDDLE_CHOICES, tagOf, type Field, type Options } from './options.js';
import type { Problems } from './problems.js';
import type { EmbedKey, EmbedTranslator } from '../text/translator.js';
import { PageElement } from '../../page-element.js';

/** Of the fields and the `hide` words whose own name is not the key of their text. */
const LABELS: Record<string, EmbedKey> = {
  tag: 'game',
  lives: 'extraLives',
  logic: 'logicField',
  guesses: 'guessesField',
  game: 'selectLabel',
  opened: 'position',
  readonly: 'lookOnly',
  pile: 'pickLayout',
  position: 'puzzlePosition',
  solution: 'layout',
  lang: 'language',
  'storage-key': 'storageKey',
  'save-key': 'saveKey',
  new: 'newGame',
  select: 'selectGame',
};
const SIZE: Field[] = ['rows', 'columns', 'mines'];
const NUMBERS: Field[] = [...SIZE, 'game', 'total'];
const GRIDS: Partial<Record<Field, string>> = {
  position: '',
  layout: 'X..\n...\n..X',
  opened: '.1.\n.2.\n...',
  solution: '.X.X.\n.....\n.....',
};
const TYPES: Partial<Record<Field, string>> = { accent: 'color', date: 'date' };
const IN_SIGHT: Field[] = [
  'tag',
  'level',
  'logic',
  'guesses',
  'pile',
  'position',
  'riddle',
  'total',
  'goal',
  'chances',
  'theme',
  'accent',
];

/** What a chosen value means, where its name does not say. */
const NOTES: Record<string, EmbedKey> = {
  'logic easy': 'easyNote',
  'logic medium': 'mediumNote',
  'logic hard': 'hardNote',
  'guesses fair': 'fairNote',
};

const ownName = (tag: string): string => new Intl.DisplayNames(tag, { type: 'language' }).of(tag)!;

/** The fields of the chosen preset. It fires `embed-change` with the one that was changed. */
export class EmbedForm extends PageElement {
  static override properties = properties(['t', 'options', 'problems']);

  declare t: EmbedTranslator;
  declare options: Options;
  declare problems: Problems;

  #change(field: Field, value: string): void {
    tell<Partial<Options>>(this, 'embed-change', { [field]: value });
  }

  #onInput = ({ target }: Event): void => {
    const { name, value } = target as HTMLInputElement;
    this.#change(name as Field, value);
  };

  #label(name: string): string {
    return this.t(LABELS[name] ?? (name as EmbedKey));
  }

  /** The values of a field that is a list, with their names. */
  #choicesFor(field: Field): string[][] | undefined {
    const { t } = this;
    const named = (keys: readonly EmbedKey[]): string[][] => keys.map((key) => [key, t(key)]);
    switch (field) {
      case 'tag':
        return [
          ['mines-game', t('minesweeper')],
          ['mahjongg-game', t('mahjongg')],
        ];
      case 'level':
        return named(
          LEVEL_NAMES.filter((level) => level !== 'custom' || this.options.preset === 'game'),
        );
      case 'start':
        return named(START_NAMES);
      case 'logic':
        return LOGIC_NAMES.map((name) => [name, t(`${name}Option`)]);
      case 'guesses':
        return GUESSES_NAMES.map((name) => [name, t(`${name}Option`)]);
      case 'lives':
        return [...'0123'].map((lives) => [lives, lives]);
      case 'pile':
        return LAYOUT_NAMES.map((name) => [name, layoutName(t, name)]);
      case 'riddle':
        return RIDDLE_CHOICES.map((level) => [
          level,
          level === 'daily' ? t('everyDay') : `${t('level')} ${level}`,
        ]);
      case 'goal':
        return [
          ['all', t('findAll')],
          ['one', t('findOne')],
        ];
      case 'theme':
        return named(THEMES);
      case 'lang':
        return languages().map((tag) => [tag, ownName(tag)]);
    }
    return undefined;
  }

  #renderControl(field: Field): TemplateResult {
    const value = this.options[field];
    const choices = this.#choicesFor(field);
    if (choices) {
      return html`<select
        id="embed-${field}"
        name=${field}
        aria-invalid=${this.problems.has(field)}
        aria-describedby="embed-${field}-notes"
        @input=${this.#onInput}
      >
        ${choices.map(([each, name]) => html`<option value=${each} .selected=${live(each === value)}>${name}</option>`)}
      </select>`;
    }
    if (field in GRIDS) {
      return html`<textarea
        id="embed-${field}"
        name=${field}
        rows=${Math.min(Math.max(value.split('\n').length, 3), 6)}
        dir="ltr"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        placeholder=${GRIDS[field]!}
        aria-invalid=${this.problems.has(field)}
        aria-describedby="embed-${field}-notes"
        .value=${live(value)}
        @input=${this.#onInput}
      ></textarea>`;
    }
    return html`<input
      id="embed-${field}"
      name=${field}
      type=${TYPES[field] ?? 'text'}
      inputmode=${NUMBERS.includes(field) ? 'numeric' : nothing}
      autocomplete="off"
      aria-invalid=${this.problems.has(field)}
      aria-describedby="embed-${field}-notes"
      .value=${value}
      @input=${this.#onInput}
    />`;
  }

  #renderBox(label: string, isOn: boolean, toggle: () => void): TemplateResult {
    return html`<label class="box">
      <input type="checkbox" .checked=${live(isOn)} @change=${toggle} /> ${label}
    </label>`;
  }

  #renderHide(): TemplateResult {
    const hidden = this.options.hide.split(' ');
    const renderWord = (word: string): TemplateResult => {
      const isOn = hidden.includes(word);
      const toggled = isOn ? hidden.filter((each) => each !== word) : [...hidden, word];
      return this.#renderBox(this.#label(word), isOn, () =>
        this.#change('hide', toggled.join(' ')),
      );
    };
    return html`<fieldset class="wide">
      <legend>${this.t('hideControls')}</legend>
      ${hideWordsFor(this.options).map(renderWord)}
    </fieldset>`;
  }

  #renderField = (field: Field): TemplateResult => {
    if (field === 'hide') return this.#renderHide();
    const { t } = this;
    const isOn = !!this.options[field];
    const isBox = field === 'readonly' || field === 'chances';
    const problem = this.problems.get(field);
    const meaning = problem ? undefined : NOTES[`${field} ${this.options[field]}`];
    const note = field === 'position' ? 'positionHow' : meaning;
    const control = isBox
      ? this.#renderBox(this.#label(field), isOn, () => this.#change(field, isOn ? '' : 'on'))
      : html`<label for="embed-${field}">${this.#label(field)}</label
          >${this.#renderControl(field)}`;
    return html`<div class=${field === 'readonly' || field in GRIDS ? 'wide' : nothing}>
      ${control}
      <div id="embed-${field}-notes">
        ${problem && html`<p role="alert">${t.refusal(problem)}</p>`}
        ${note && html`<p class="note">${t(note)}</p>`}
      </div>
    </div>`;
  };

  #renderFields(fields: Field[]): TemplateResult {
    return html`<div class="fields">${repeat(fields, (field) => field, this.#renderField)}</div>`;
  }

  protected override render(): TemplateResult {
    const { options } = this;
    const isGame = tagOf(options) !== 'mines-puzzle';
    const fields = fieldsOf(options)
      .flatMap((field): Field[] => (field === 'theme' ? [field, 'accent'] : [field]))
      .filter((field) => options.level === 'custom' || !SIZE.includes(field));
    if (isGame) fields.unshift('tag');
    const isInSight = (field: Field): boolean => IN_SIGHT.includes(field) || SIZE.includes(field);
    const folded = fields.filter((field) => !isInSight(field));
    return html`${this.#renderFields(fields.filter(isInSight))}
      <details>
        <summary>${this.t('moreOptions')}</summary>
        ${this.#renderFields(folded)}
      </details>`;
  }

  /** A faulty field must not be folded away. */
  protected override updated(): void {
    this.querySelector('details:has([role=alert])')?.setAttribute('open', '');
  }
}
