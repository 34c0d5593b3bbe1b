// Takes the text keys out of the game bundles: `t('youWon')` becomes `t('You won!')`, and the entry
// leaves its section. A key with no entry stands for itself, so English needs no table, and the
// built language files are keyed to match.
//
// A key stays if it might be reached in any other way: if the source also holds it as a string,
// if it names a property of something whose keys are taken, or if a template such as
// `${start}Start` could spell it. So do plurals, and keys whose English could be taken for another
// key or for another key's English.
import ts from 'typescript';
import { applyEdits, rewrite } from './syntax.mjs';

const SECTION_NAME = /_(TEXT|PROBLEMS)$/;

/** The object literal of a section, if this node declares one. */
function sectionOf(node) {
  if (!ts.isVariableDeclaration(node) || !SECTION_NAME.test(node.name.text)) return undefined;
  let value = node.initializer;
  while (ts.isSatisfiesExpression(value) || ts.isAsExpression(value)) value = value.expression;
  return ts.isObjectLiteralExpression(value) ? value : undefined;
}

/** Whether this expression, or a choice that it is one side of, is the key of `t` or `refuse`. */
function isKey(node) {
  const { parent } = node;
  const isChoice =
    ts.isParenthesizedExpression(parent) ||
    (ts.isConditionalExpression(parent) && node !== parent.condition) ||
    parent.operatorToken?.kind === ts.SyntaxKind.QuestionQuestionToken;
  if (isChoice) return isKey(parent);
  if (!ts.isCallExpression(parent) || node !== parent.arguments[0]) return false;
  const callee = (parent.expression.name ?? parent.expression).text;
  const refuses = () => node.getSourceFile().text.includes('const refuse = refusals(');
  return callee === 't' || (callee === 'refuse' && refuses());
}

/** The keys that a computed text could spell. Only a key's place or a cast lets it be one. */
function patternOf(node) {
  const isSum = node.operatorToken?.kind === ts.SyntaxKind.PlusToken;
  if (!isSum && !ts.isTemplateExpression(node)) return undefined;
  const { parent } = ts.isParenthesizedExpression(node.parent) ? node.parent : node;
  const isCast = ts.isAsExpression(parent) && /Key$|^keyof|^const$/.test(parent.type.getText());
  if (!isCast && !isKey(node)) return undefined;
  if (isSum) return /^/;
  const parts = [node.head, ...node.templateSpans.map((span) => span.literal)];
  return new RegExp(`^${parts.map(({ text }) => text.replace(/\W/g, '\\$&')).join('.*')}$`);
}

/** The strings that this node makes other than by spelling them out one by one. */
function wordsMadeBy(node, checker) {
  const keysOf = (holder) =>
    SECTION_NAME.test(holder.getText())
      ? []
      : checker
          .getTypeAtLocation(holder)
          .getProperties()
          .map(({ name }) => name);
  if (node.operator === ts.SyntaxKind.KeyOfKeyword) return keysOf(node.type);
  if (ts.isForInStatement(node)) return keysOf(node.expression);
  if (!ts.isPropertyAccessExpression(node)) return [];
  const { expression, name, parent } = node;
  if (SECTION_NAME.test(expression.text)) return [name.text];
  if (/^Object\.(keys|entries)$/.test(node.getText())) return keysOf(parent.arguments[0]);
  return name.text === 'split' ? expression.getText().split(/[^\w-]/) : [];
}

export function planInlining(program) {
  const checker = program.getTypeChecker();
  const [entries, uses, patterns, spelt] = [[], [], [], new Set()];
  const visit = (node) => {
    const section = sectionOf(node);
    if (section) return void entries.push(...section.properties);
    if (ts.isStringLiteralLike(node)) {
      if (isKey(node)) uses.push(node);
      else spelt.add(node.text);
    }
    for (const word of wordsMadeBy(node, checker)) spelt.add(word);
    const pattern = patternOf(node);
    if (pattern) patterns.push(pattern);
    ts.forEachChild(node, visit);
  };
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);

  const keyOf = (entry) => entry.name.text;
  const englishOf = ({ initializer }) =>
    ts.isStringLiteralLike(initializer) ? initializer.text : undefined;
  const clashes = (entry, other) =>
    other !== entry &&
    [keyOf, englishOf].some((of) => [keyOf(other), englishOf(other)].includes(of(entry)));
  const inlined = entries.filter(
    (entry) =>
      englishOf(entry) &&
      !spelt.has(keyOf(entry)) &&
      !patterns.some((pattern) => pattern.test(keyOf(entry))) &&
      !entries.some((other) => clashes(entry, other)),
  );
  const english = new Map(inlined.map((entry) => [keyOf(entry), englishOf(entry)]));

  const edit = (node, text) => ({ node, start: node.getStart(), end: node.end, text });
  const edits = [
    ...uses
      .filter(({ text }) => english.has(text))
      .map((use) => edit(use, JSON.stringify(english.get(use.text)))),
    // An empty spread leaves the commas in order, and esbuild drops it.
    ...inlined.map((entry) => edit(entry, '...{}')),
  ];
  return {
    /** The English that stands in for each key that is gone. */
    english,
    /** The entries that are gone, as nodes. */
    inlined,
    /** The source at a path, with the English in place. */
    sourceOf(path) {
      const file = program.getSourceFile(path);
      return applyEdits(
        file.text,
        edits.filter(({ node }) => node.getSourceFile() === file),
      );
    },
  };
}

/** Gives the entries of a bundled language file the keys that the games will ask for. */
export function keyByEnglish(code, english) {
  return rewrite(code, (node, parent) => {
    const key = parent?.key === node && (node.name ?? node.value);
    return english.has(key) ? JSON.stringify(english.get(key)) : undefined;
  });
}
