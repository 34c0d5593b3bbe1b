// Shortens the class names, keyframes and custom properties that only a bundle's own style sheets
// and templates know.
//
// A class is shortened if the scripts spell it only as a fixed word of a `class` attribute, or in a
// selector. If it is also a word of any other string, it might be set from there, and it stays.
import { applyEdits, parseModule, walk } from './syntax.mjs';

/** The tests of the built files look for these. */
const KEPT =
  /^(frame|notice|end|edges|top|right|bottom|left|ring|box|free|hinted|covered|mark.*|replay)$/;
/** Lower case only: in a page with no doctype, classes ignore case. */
const LETTERS = 'etsinroalhcdupfmgvybwxkqzj';
const SELECTS = /^(querySelector|querySelectorAll|closest|matches)$/;

const WORD = /[\w-]+/g;
const IN_SELECTOR = /(?<=\.)[a-z][\w-]*/g;
/** Not a word that runs up to a binding, which may go on. */
const IN_ATTRIBUTE = /(?<= class=(?:"(?:[\w-]+ )*)?)[\w-]+(?=[ ">])/g;
const NOWHERE = /(?!)/g;
const ANIMATION = /(?<=@keyframes |animation:)[a-z][\w-]*/g;
const PRIVATE_PROPERTY = /(?<=--)(?!mines-)[a-z][\w-]*/g;

/** Each string and each text of a template, with the pattern that finds the classes in it. */
function textsIn(code, isSheet) {
  const texts = [];
  const add = ({ start, end }, classes) =>
    texts.push({ start, end, text: code.slice(start, end), classes });
  walk(parseModule(code), (node, parent) => {
    if (node.type === 'TemplateElement') add(node, IN_ATTRIBUTE);
    if (typeof node.value !== 'string') return;
    const isSelector = SELECTS.test(parent.callee?.property?.name);
    add(node, isSheet || isSelector ? IN_SELECTOR : NOWHERE);
  });
  return texts;
}

export function shortenCssNames(pieces) {
  const texts = pieces.map(({ path, text }) => textsIn(text, path.endsWith('.css')));
  const [sheets, scripts] = [true, false].map((wanted) =>
    texts.filter((_, at) => pieces[at].path.endsWith('.css') === wanted).flat(),
  );
  const all = (list, find) => new Set(list.flatMap((one) => find(one) ?? []));
  const elsewhere = all(scripts, ({ text, classes }) => text.replace(classes, '').match(WORD));
  const classes = [...all(scripts, ({ text }) => text.match(IN_ATTRIBUTE))].filter(
    (name) => !elsewhere.has(name) && !KEPT.test(name),
  );
  const otherWords = all(texts.flat(), ({ text }) => text.replace(ANIMATION, '').match(WORD));
  const keyframes = [...all(sheets, ({ text }) => text.match(/(?<=@keyframes )[\w-]+/g))].filter(
    (name) => !otherWords.has(name),
  );
  const properties = [...all(sheets, ({ text }) => text.match(PRIVATE_PROPERTY))];
  const taken = all(sheets, ({ text }) => text.match(IN_SELECTOR));
  const letters = [...LETTERS].filter((letter) => !taken.has(letter));
  const among =
    (names, prefix = '') =>
    (name) =>
      letters[names.indexOf(name)] ? prefix + letters[names.indexOf(name)] : name;
  const shorten = (one) => ({
    ...one,
    text: one.text
      .replace(one.classes, among(classes))
      .replace(ANIMATION, among(keyframes))
      // A host's custom properties reach into shadow roots, so these take names that none would.
      .replace(PRIVATE_PROPERTY, among(properties, 'Z')),
  });
  return pieces.map((piece, at) => ({
    ...piece,
    text: applyEdits(piece.text, texts[at].map(shorten)),
  }));
}
