import { readFile } from 'node:fs/promises';
import ts from 'typescript';
import { applyEdits } from './syntax.mjs';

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

/** The parser closes these by itself at the next of their kind, or at the end of their parent. */
const OPTIONAL_END_TAGS = /<\/(dd|dt|td|th)>(?=<\/?(dd|dt|div|dl|td|th|tr)[ >])/g;
/** The parser closes whatever is open where a template ends, but raw text needs its end tag. */
const LAST_END_TAGS = /(<\/(?!textarea|script|style|title)[\w-]+>)+$/;
const NEEDLESS_QUOTES = /(?<=<[^>]* [\w-]+=)"([\w#.-]+)"(?=[ >])/g;

/** The texts between the bindings of a lit template, as they are to be bundled. */
export function minifyTemplate(texts) {
  return minifyMarkup(texts.join(BINDING))
    .replace(OPTIONAL_END_TAGS, '')
    .replace(LAST_END_TAGS, '')
    .replace(NEEDLESS_QUOTES, '$1')
    .split(BINDING);
}

/** The nodes that hold those texts, if `node` is a lit `html` or `svg` template. */
export function templateParts(node) {
  if (!ts.isTaggedTemplateExpression(node) || !['html', 'svg'].includes(node.tag.text)) return [];
  const { head = node.template, templateSpans = [] } = node.template;
  return [head, ...templateSpans.map((span) => span.literal)];
}

/** Minifies every lit template in a TypeScript source. */
export function minifyTemplates(source) {
  const file = ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest);
  const edits = [];
  const visit = (node) => {
    const parts = templateParts(node);
    const texts = parts.length ? minifyTemplate(parts.map((part) => part.text)) : [];
    parts.forEach((part, place) => {
      const closer = place < parts.length - 1 ? '${' : '`';
      const [start, end] = [part.getStart(file) + 1, part.end - closer.length];
      edits.push({ start, end, text: escapeTemplateText(texts[place]) });
    });
    ts.forEachChild(node, visit);
  };
  visit(file);
  return applyEdits(source, edits);
}

/** `read` gives the source at a path. */
export const minifiedTemplates = (read = (path) => readFile(path, 'utf8')) => ({
  name: 'minified-templates',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: minifyTemplates(await read(path)),
      loader: 'ts',
    }));
  },
});
