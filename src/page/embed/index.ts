import { define } from '../../components/dom/define.js';
import { isBrowserFit, TooOld } from '../../components/frame/too-old.js';
import { EmbedBuilder } from './embed-builder.js';
import { EmbedForm } from './options/embed-form.js';
import { EmbedPreview } from './preview/embed-preview.js';
import { EmbedSnippet } from './snippet/embed-snippet.js';

define({
  'embed-form': EmbedForm,
  'embed-preview': EmbedPreview,
  'embed-snippet': EmbedSnippet,
  'embed-builder': isBrowserFit() ? EmbedBuilder : TooOld,
});

declare global {
  interface HTMLElementTagNameMap {
    'embed-builder': EmbedBuilder;
  }
}
