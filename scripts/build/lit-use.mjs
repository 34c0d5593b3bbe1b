// Stops the build if a game's source needs a part of lit that lit-cuts.mjs leaves out. To use one,
// take back its cut and allow it here.
import { isDeepStrictEqual } from 'node:util';
import { _$LH as scanner } from 'lit-html/private-ssr-support.js';
import ts from 'typescript';
import { markBindings } from './lit-cuts.mjs';
import { minifyTemplate, templateParts } from './markup.mjs';

const IMPORTS = ['html', 'svg', 'nothing', 'render', 'LitElement', 'unsafeCSS', 'unsafeHTML'];
const MEMBERS = `styles properties addController requestUpdate renderRoot hasUpdated isUpdatePending
  updateComplete getUpdateComplete connectedCallback disconnectedCallback shouldUpdate willUpdate
  update render firstUpdated updated`.split(/\s+/);
const PROPERTY_OPTION = /^(attribute: .+|converter: \w+|type: Boolean)$/;

/** Whether this is a member of one of lit's classes. */
const isLits = (symbol) =>
  symbol?.declarations?.some(
    (node) =>
      ts.isClassLike(node.parent) && /node_modules\/@?lit/.test(node.getSourceFile().fileName),
  );

function templateFault(node) {
  const strings = minifyTemplate(templateParts(node).map((part) => part.text));
  const isSvg = node.tag.text === 'svg';
  const [html, names] = scanner.getTemplateHtml(Object.assign(strings, { raw: [] }), isSvg ? 2 : 1);
  const marked = markBindings(strings, isSvg, scanner.marker);
  if (html.includes('<!--') || !isDeepStrictEqual(marked, [html, names])) {
    return 'this markup: bind only in text, or in an attribute that is bare or in double quotes';
  }
  if (names.some((name) => name.startsWith('?'))) return '?name bindings: bind `nothing` instead';
}

export function checkLitUse(program) {
  const checker = program.getTypeChecker();
  const symbolOf = (node) => checker.getSymbolAtLocation(node);

  function memberFault(name, symbol) {
    if (isLits(symbol) && !MEMBERS.includes(name)) return `the member ${name}`;
  }

  function elementFault(node) {
    const [base] = checker.getTypeAtLocation(node).getBaseTypes() ?? [];
    if (!base || !isLits(base.getProperty('requestUpdate'))) return undefined;
    if (base.symbol.name !== 'LitElement') return 'elements that extend another of ours';
    const statics = checker.getTypeOfSymbol(base.symbol);
    const names = node.members.flatMap((member) => member.name?.text ?? []);
    if (!names.includes('render')) return 'a default for render()';

    const declared = node.members.find((member) => member.name?.text === 'properties');
    for (const { name, initializer } of declared?.initializer.properties ?? []) {
      const option = initializer.properties.find((one) => !PROPERTY_OPTION.test(one.getText()));
      if (option) return `the option ${option.getText()}`;
      const isAccessor = (member) => ts.isAccessor(member) && member.name.text === name.text;
      if (node.members.some(isAccessor)) return `an accessor for the property ${name.text}`;
    }
    return names
      .map((name) => memberFault(name, base.getProperty(name) ?? statics.getProperty(name)))
      .find(Boolean);
  }

  function faultOf(node) {
    if (ts.isImportSpecifier(node) && !ts.isTypeOnlyImportDeclaration(node)) {
      const { text } = node.propertyName ?? node.name;
      const isFromLit = /^@?lit\b/.test(node.parent.parent.parent.moduleSpecifier.text);
      if (isFromLit && !IMPORTS.includes(text)) return `the export ${text}`;
    } else if (templateParts(node).length) {
      return templateFault(node);
    } else if (ts.isClassLike(node)) {
      return elementFault(node);
    } else if (ts.isCallExpression(node) && node.expression.text === 'render') {
      if (node.arguments.length > 2) return 'options for render()';
    } else if (ts.isPropertyAccessExpression(node)) {
      const symbol = symbolOf(node);
      const isMethod = symbol?.flags & ts.SymbolFlags.Method;
      const isBound = isMethod && ts.isTemplateSpan(node.parent);
      if (isBound && node.expression.kind === ts.SyntaxKind.ThisKeyword) {
        return '`this` for a method as a listener: bind an arrow function instead';
      }
      return memberFault(node.name.text, symbol);
    }
  }

  function visit(node) {
    const fault = faultOf(node);
    if (fault) {
      const file = node.getSourceFile();
      const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      throw new Error(`${file.fileName}:${line}: the lit in the game bundles lacks ${fault}.`);
    }
    ts.forEachChild(node, visit);
  }
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
}
