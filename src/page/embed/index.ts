import { define } from '../../components/dom/define.js';
import { EmbedBuilder } from './elements/embed-builder.js';
import { EmbedForm } from './elements/embed-form.js';
import { EmbedPreview } from './elements/embed-preview.js';
import { EmbedSnippet } from './elements/embed-snippet.js';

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
