import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { properties } from '../../components/dom/properties.js';
import { SlicedTask } from '../../components/host/sliced-task.js';
import { replaceAddress } from '../replace-address.js';
import { addressOf, optionsAt } from './options/address.js';
import { changed, FIRST_OPTIONS, tagOf, type Options } from './options/options.js';
import { problemsOf, type Problems } from './options/problems.js';
import type { EmbedKey, EmbedTranslator } from './text/translator.js';
import { PageElement } from '../page-element.js';
import { renderSegments } from './segments.js';

const PRESET_NOTES: Record<string, EmbedKey> = {
  game: 'gameHow',
  daily: 'beginDaily',
  puzzle: 'puzzleHow',
  riddle: 'riddleHow',
  diagram: 'diagramHow',
};

/** Lets a site owner choose a preset, see each change and copy the snippet. */
export class EmbedBuilder extends PageElement {
  static override properties = {
    ...properties(['t'], ['options', 'refusal']),
    // Edits move the address on, so the same query can come again and be news.
    query: { attribute: false, hasChanged: (): boolean => true },
  };

  declare t: EmbedTranslator;
  /** What follows `#embed?` in the address. Missing while another view is on show. */
  declare query?: string;

  declare private options: Options;
  /** What the preview refused that no check of a field foresaw. */
  declare private refusal?: string;

  #problems: Problems = new Map();
  #reading = new SlicedTask(reportError, this);
  #checking = new SlicedTask(reportError, this);

  get #firstOptions(): Options {
    return { ...FIRST_OPTIONS, lang: this.t.language };
  }

  #change(changes: Partial<Options>): void {
    this.#reading.cancel();
    this.options = changed(this.options, changes);
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (this.query === undefined) return;
    this.options ??= this.#firstOptions;
    if (changes.has('query')) {
      const reading = optionsAt(this.query, this.options, this.#firstOptions);
      this.#reading.run(reading, (options) => (this.options = options));
    }
    if (!changes.has('options')) return;
    this.#problems = new Map();
    this.#checking.run(problemsOf(this.options), (problems) => (this.#problems = problems));
    this.refusal = undefined;
  }

  protected override updated(): void {
    const isOnShow = this.query !== undefined && /^#embed/i.test(location.hash);
    if (isOnShow && !this.#reading.busy)
      replaceAddress(addressOf(this.options, this.#firstOptions));
  }

  protected override render(): TemplateResult | typeof nothing {
    if (this.query === undefined) return nothing;
    const { t, options } = this;
    const refusal = this.#problems.size ? undefined : this.refusal;
    const sound = this.#problems.size || this.#checking.busy ? undefined : options;
    // A faulty puzzle shows no other board, and marks the numbers that clash.
    const previewed = tagOf(options) === 'mines-puzzle' ? options : sound;
    const presets = {
      game: t('game'),
      daily: t('daily'),
      puzzle: t('puzzle'),
      riddle: t('riddle'),
      diagram: t('diagram'),
    };
    return html`<div class="presets">
        <h2>${t('embedTitle')}</h2>
        ${renderSegments(t('preset'), presets, options.preset, (preset) => this.#change({ preset }))}
        <p class="note">${t(PRESET_NOTES[options.preset])}</p>
      </div>
      <embed-preview
        role="region"
        aria-label=${t('preview')}
        .t=${t}
        .options=${previewed}
        @embed-refusal=${({ detail }: CustomEvent<string>) => (this.refusal = detail)}
      ></embed-preview>
      <div class="choices">
        <embed-form
          .t=${t}
          .options=${options}
          .problems=${this.#problems}
          @embed-change=${({ detail }: CustomEvent<Partial<Options>>) => this.#change(detail)}
        ></embed-form>
        ${refusal && html`<p role="alert" lang="en">${refusal}</p>`}
        <embed-snippet
          .t=${t}
          .options=${refusal ? undefined : sound}
          .address=${location.href}
        ></embed-snippet>
      </div>`;
  }
}
