import { define } from '../../components/dom/define.js';
import { EmbedBuilder } from './embed-builder.js';
import { EmbedForm } from './options/embed-form.js';
import { EmbedPreview } from './preview/embed-preview.js';
import { EmbedSnippet } from './snippet/embed-snippet.js';

define({
  'embed-form': EmbedForm,
  'embed-preview': EmbedPreview,
  'embed-snippet': EmbedSnippet,
  'embed-builder': EmbedBuilder,
});

declare global {
  interface HTMLElementTagNameMap {
    'embed-builder': EmbedBuilder;
  }
}
