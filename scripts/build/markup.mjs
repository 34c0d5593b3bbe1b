import { readFile } from 'node:fs/promises';
import ts from 'typescript';

/** Stands for a `${binding}` while a template is minified as one text. */
const BINDING = '\0';
const COMMENT = /<!--[^\0]*?-->/g;
const TAG = `<(?:"[^"]*"|'[^']*'|[^"'>])+>`;
/** Splits markup into text, at even places, and tags. A pre or textarea stays in one piece. */
const PIECES = new RegExp(`(<pre\\b[^]*?</pre\\s*>|<textarea\\b[^]*?</textarea\\s*>|${TAG})`);
const SPACES = /[ \t\r\n]+/g;
/** White space beside one of these tags is never drawn. */
const BLOCK_TAG = new RegExp(
  '^</?(article|aside|body|br|caption|dd|details|dialog|div|dl|dt|fieldset|footer|form|h[1-6]|' +
    'head|header|hr|html|legend|li|link|main|menu|meta|nav|ol|optgroup|option|p|section|summary|' +
    'table|tbody|td|tfoot|th|thead|title|tr|ul|circle|defs|g|path|rect|symbol|use)[\\s/>]',
);

function minifyTag(tag) {
  if (/^<(pre|textarea)\b/.test(tag)) return tag;
  return tag
    .replace(/("[^"]*"|'[^']*')|\s+/g, (_, quoted) => quoted ?? ' ')
    .replace(/ >$/, '>')
    .replace(/" \/>$/, '"/>');
}

/** Drops comments and the white space that cannot show. Any other run of it becomes one space. */
export function minifyMarkup(markup) {
  const pieces = markup.replace(COMMENT, '').split(PIECES);
  const minifyText = (text, place) => {
    let short = text.replace(SPACES, ' ');
    if (BLOCK_TAG.test(pieces[place - 1] ?? '')) short = short.replace(/^ /, '');
    if (BLOCK_TAG.test(pieces[place + 1] ?? '')) short = short.replace(/ $/, '');
    return short;
  };
  return pieces
    .map((piece, place) => (place % 2 ? minifyTag(piece) : minifyText(piece, place)))
    .join('');
}

/** Later steps leave a tagged template's text alone, so it is made plain ASCII here. */
function escapeTemplateText(text) {
  return text
    .replace(/[\\`]|\$(?=\{)/g, '\\$&')
    .replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Minifies every lit `html` and `svg` template in a TypeScript source. */
export function minifyTemplates(source) {
  const file = ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest);
  const edits = [];
  const visit = (node) => {
    if (ts.isTaggedTemplateExpression(node) && ['html', 'svg'].includes(node.tag.text)) {
      const { head = node.template, templateSpans = [] } = node.template;
      const parts = [head, ...templateSpans.map((span) => span.literal)];
      const texts = minifyMarkup(parts.map((part) => part.text).join(BINDING)).split(BINDING);
      parts.forEach((part, place) => {
        const closer = place < templateSpans.length ? '${' : '`';
        const [start, end] = [part.getStart(file) + 1, part.end - closer.length];
        edits.push({ start, end, text: escapeTemplateText(texts[place]) });
      });
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return edits
    .sort((one, other) => other.start - one.start)
    .reduce((code, { start, end, text }) => code.slice(0, start) + text + code.slice(end), source);
}

export const minifiedTemplates = {
  name: 'minified-templates',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: minifyTemplates(await readFile(path, 'utf8')),
      loader: 'ts',
    }));
  },
};
