// Finds the property names that nothing outside a bundle can know, so that terser may shorten them.
//
// Plain data is what gets stored, sent in events and shared with the language files, so its keys
// are never shortened. That leaves the members of our classes, and functions. Such a name is still
// kept if, anywhere in the source, it is
//   - also a key of plain data, a member of a type that is not ours, or public on the element;
//   - read from or written into a value whose type does not declare it, or is not ours;
//   - a member of a value whose keys are listed, copied or computed;
//   - spelt in a string, as a computed key or a lit binding would be.
// An interface of ours may be met by an object that is not, so terser also keeps every name that
// the platform uses, and the caller every word in lit's code.
import ts from 'typescript';

const isOurs = (member) =>
  member.declarations?.every((node) => !node.getSourceFile().isDeclarationFile);
const isHidden = (member) =>
  ts.getCombinedModifierFlags(member.declarations[0]) &
  ts.ModifierFlags.NonPublicAccessibilityModifier;
const declaresProperty = (node) =>
  ts.isClassElement(node) ||
  ts.isTypeElement(node) ||
  ts.isObjectLiteralElement(node) ||
  ts.isParameterPropertyDeclaration(node, node.parent);

/** The platform looks for these on our objects, and terser does not know them all. */
const HOOKS = /Callback$|^(formAssociated|handleEvent|return|throw)$/;
const LISTS_KEYS = /^(Object\.(keys|entries|assign|hasOwn)|JSON\.stringify|structuredClone)$/;

export const wordsIn = (text) => text.match(/[\w$]+/g) ?? [];

export function findInnerNames(program, publicClass) {
  const checker = program.getTypeChecker();
  const inner = new Set();
  const kept = new Set();
  const keep = (name) => kept.add(name);
  const typeOf = (node) => checker.getTypeAtLocation(node);
  const variants = (type) => {
    const whole = checker.getApparentType(type.getNonNullableType());
    return whole.isUnion() ? whole.types : [whole];
  };
  const keepMembers = (type, isKept = () => true) => {
    const members = variants(type).flatMap((variant) => variant.getProperties());
    for (const member of members.filter(isKept)) keep(member.name);
  };
  const keepUnlessOurs = (name, owner) => {
    const members = owner ? variants(owner).flatMap((one) => one.getProperty(name) ?? []) : [];
    if (!members.length || !members.every(isOurs)) keep(name);
  };
  const declare = (node) => {
    const { text } = node.name;
    const isMember = ts.isClassLike(node.parent) || ts.isParameter(node);
    const isFunction = () => typeOf(node.name).getNonNullableType().getCallSignatures().length;
    (isMember || isFunction() ? inner : kept).add(text);
    if (ts.isObjectLiteralExpression(node.parent)) {
      keepUnlessOurs(text, checker.getContextualType(node.parent));
    }
  };

  const visit = (node) => {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return;
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) {
      wordsIn(node.text).forEach(keep);
    } else if (ts.isPropertyAccessExpression(node)) {
      keepUnlessOurs(node.name.text, typeOf(node.expression));
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      keepUnlessOurs((node.propertyName ?? node.name).text, typeOf(node.parent));
    } else if (ts.isElementAccessExpression(node) || ts.isForInStatement(node)) {
      keepMembers(typeOf(node.expression));
    } else if (ts.isCallExpression(node) && LISTS_KEYS.test(node.expression.getText())) {
      for (const argument of node.arguments) keepMembers(typeOf(argument));
    } else if (ts.isSpreadAssignment(node)) {
      keepMembers(typeOf(node.expression), ({ flags }) => flags & ts.SymbolFlags.Property);
    } else if (ts.isExpressionWithTypeArguments(node)) {
      keepMembers(typeOf(node), (inherited) => !isOurs(inherited));
    } else if (ts.isClassDeclaration(node) && node.name?.text === publicClass) {
      keepMembers(typeOf(node), (member) => !isHidden(member));
    } else if (declaresProperty(node) && node.name && ts.isIdentifier(node.name)) {
      declare(node);
    }
    ts.forEachChild(node, visit);
  };
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return [...inner].filter((name) => !kept.has(name) && !HOOKS.test(name));
}
