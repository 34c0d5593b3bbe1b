// Finds the property names that nothing outside a bundle can know, so that they may be shortened.
//
// A name is shortened everywhere or nowhere, so our own code always agrees with itself. What can go
// wrong is an object that leaves our types, or comes from outside them. So a name is kept if,
// anywhere in the source, it is
//   - read from a value whose type does not declare it, or is not ours;
//   - shared by a type of ours and one that is not, where a value passes from one to the other;
//   - within a value that passes to or from `any`, `unknown`, `object` or a dictionary, as all does
//     that is stored, sent in an event or put into a message;
//   - within a public member of an element, or a value given to JSON.stringify;
//   - a member of a value whose keys are listed or computed;
//   - bound in a template, or looked for with `in`.
import ts from 'typescript';

/** The platform looks for these on our objects, and no type says so. */
const HOOKS = /Callback$|^(formAssociated|handleEvent|toJSON|toString|valueOf|then|next|return)$/;
const LISTS_KEYS = /^(Object\.(keys|entries|hasOwn|defineProperty)|Reflect\.\w+)$/;
const UNTYPED = ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.NonPrimitive;

const isOurs = (symbol) =>
  !!symbol?.declarations?.length &&
  symbol.declarations.every((node) => !node.getSourceFile().isDeclarationFile);
/** What a class's prototype holds is neither stored nor copied. */
const isOwn = ({ flags, declarations: [node] }) =>
  flags & ts.SymbolFlags.Property || !ts.isClassLike(node.parent);
const isPublic = ({ declarations: [node] }) =>
  !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier) &&
  !ts.isPrivateIdentifier(node.name) &&
  !ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal');
const declaresProperty = (node) =>
  ts.isClassElement(node) ||
  ts.isTypeElement(node) ||
  ts.isObjectLiteralElement(node) ||
  ts.isParameterPropertyDeclaration(node, node.parent);

/** Whether this expression's value goes to a place that has a type of its own. */
function isHandedOver(node) {
  const { parent } = node;
  if (!ts.isExpression(node) || ts.isLiteralExpression(node)) return false;
  if (ts.isVariableDeclaration(parent)) return !!parent.type && node === parent.initializer;
  if (ts.isBinaryExpression(parent)) {
    return node === parent.right && ts.isAssignmentOperator(parent.operatorToken.kind);
  }
  // What is bound in a template is `unknown` to lit, but lit hands it on as it is.
  return !ts.isTemplateSpan(parent) && !ts.isPropertyAccessExpression(parent);
}

/**
 * Gives the names that may be shortened, and those that must not be. `gone` are declarations
 * that the bundle will not hold.
 */
export function findInnerNames(program, publicClasses, gone = []) {
  const checker = program.getTypeChecker();
  const declared = new Set();
  const kept = new Set();
  const typeOf = (node) => checker.getTypeAtLocation(node);
  const typeOfMember = (member) => checker.getTypeOfSymbol(member);
  const variants = (type) => {
    const whole = checker.getBaseConstraintOfType(type) ?? type;
    const isObject = ({ flags }) => flags & (ts.TypeFlags.StructuredType | UNTYPED);
    return (whole.isUnion() ? whole.types : [whole]).filter(isObject);
  };
  const isBundled = (member) => !gone.includes(member.declarations?.[0]);
  const membersOf = (type) => variants(type).flatMap((variant) => variant.getProperties());
  const argumentsOf = (type) =>
    type.objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type) : [];
  const entriesOf = (type) =>
    checker
      .getIndexInfosOfType(type)
      .filter(({ keyType }) => !(keyType.flags & ts.TypeFlags.Number))
      .map((entry) => entry.type);
  const isUntyped = (type) => type.flags & UNTYPED || entriesOf(type).length;
  const keep = (name) => kept.add(name);

  const keepMembers = (node) => membersOf(typeOf(node)).forEach(({ name }) => keep(name));

  const exposed = new Set();
  /** Keeps every name within values of this type. */
  function expose(whole) {
    for (const type of variants(whole)) {
      if (exposed.has(type)) continue;
      exposed.add(type);
      const members = type.getProperties().filter(isOurs).filter(isOwn).filter(isBundled);
      members.forEach(({ name }) => keep(name));
      [...members.map(typeOfMember), ...argumentsOf(type), ...entriesOf(type)].forEach(expose);
    }
  }

  const met = new Map();
  /** A value of one of these types is taken for one of the other. */
  function meet(oneWhole, otherWhole) {
    if (oneWhole === otherWhole) return;
    for (const one of variants(oneWhole)) {
      if (!met.has(one)) met.set(one, new Set([one]));
      for (const other of variants(otherWhole)) {
        if (met.get(one).has(other)) continue;
        met.get(one).add(other);
        compare(one, other);
      }
    }
  }

  function compare(one, other) {
    if (isUntyped(one) || isUntyped(other)) return [one, other].forEach(expose);
    const pair = (ones, others) => ones.forEach((it, at) => others[at] && meet(it, others[at]));
    const listed = [one, other].map((type) => type.getNumberIndexType() ?? argumentsOf(type)[0]);
    if (one.target && one.target === other.target)
      return pair(argumentsOf(one), argumentsOf(other));
    if (listed.every(Boolean)) meet(...listed);
    const partsOf = (call) => [call.getReturnType(), ...call.parameters.map(typeOfMember)];
    const calls = [one, other].map((type) => type.getCallSignatures()[0]);
    if (calls.every(Boolean)) pair(...calls.map(partsOf));
    for (const member of one.getProperties().filter(isBundled)) {
      const twin = other.getProperty(member.name);
      if (!twin || !(isOurs(member) || isOurs(twin))) continue;
      if (!isOurs(member) || !isOurs(twin)) keep(member.name);
      meet(typeOfMember(member), typeOfMember(twin));
    }
  }

  function read(name, owner) {
    const members = variants(owner).flatMap((variant) => variant.getProperty(name) ?? []);
    if (!members.length || !members.every(isOurs)) keep(name);
  }

  function readByKey(keyType, owner) {
    for (const key of keyType.isUnion() ? keyType.types : [keyType]) {
      if (key.isStringLiteral()) keep(key.value);
      else if (!(key.flags & ts.TypeFlags.NumberLike)) keepMembers(owner);
    }
  }

  function visitCall({ expression, arguments: [first, ...rest] }) {
    const callee = expression.getText();
    if (callee === 'Object.assign') rest.forEach((source) => meet(typeOf(first), typeOf(source)));
    if (LISTS_KEYS.test(callee)) keepMembers(first);
  }

  function visitClass(node) {
    for (const base of typeOf(node).getBaseTypes() ?? []) {
      for (const { name } of node.members)
        if (base.getProperty(name?.text ?? '')) read(name.text, base);
    }
    if (!publicClasses.includes(node.name?.text)) return;
    for (const member of membersOf(typeOf(node)).filter(isOurs).filter(isPublic)) {
      keep(member.name);
      const type = typeOfMember(member);
      const calls = type.getCallSignatures();
      const given = calls.flatMap((call) => call.parameters.map(typeOfMember));
      [type, ...given, ...calls.map((call) => call.getReturnType())].forEach(expose);
    }
  }

  function visit(node) {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return;
    const { parent } = node;
    if (ts.isTemplateLiteralToken(node)) {
      for (const [, name] of node.text.matchAll(/\s\.(\w+)=/g)) keep(name);
    } else if (ts.isPropertyAccessExpression(node)) {
      read(node.name.text, typeOf(node.expression));
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent)) {
      if (!node.dotDotDotToken) read((node.propertyName ?? node.name).text, typeOf(parent));
    } else if (ts.isElementAccessExpression(node)) {
      readByKey(typeOf(node.argumentExpression), node.expression);
    } else if (ts.isForInStatement(node)) {
      keepMembers(node.expression);
    } else if (node.operatorToken?.kind === ts.SyntaxKind.InKeyword) {
      keepMembers(node.right);
    } else if (ts.isCallExpression(node)) {
      visitCall(node);
    } else if (ts.isTypePredicateNode(node) && node.type) {
      expose(typeOf(node.type));
    } else if (ts.isClassLike(node)) {
      visitClass(node);
    } else if (declaresProperty(node) && node.name && ts.isIdentifier(node.name)) {
      declared.add(node.name.text);
    }
    if (isHandedOver(node)) {
      const wanted = checker.getContextualType(node);
      // A destructuring pattern asks for `any`, but its names are checked as they are read.
      if (wanted && !wanted.pattern) meet(typeOf(node), wanted);
    }
    ts.forEachChild(node, visit);
  }

  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return { inner: [...declared].filter((name) => !kept.has(name) && !HOOKS.test(name)), kept };
}
