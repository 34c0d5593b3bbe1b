// Puts the top-level declarations of a minified bundle in an order that gzip likes. It codes a near
// match in fewer bits than a far one, and sees only 32 KB back, so like belongs beside like.
//
// Only a declaration whose value runs no code and reads no variable may move, and it stays ahead of
// all the statements that do. So nothing can tell that it moved.
import { gzippedSize } from './sizes.mjs';
import { parseModule, walk } from './syntax.mjs';

/** Each try gzips the bundle once. This many bytes take some seconds; more would save little. */
const EFFORT = 6e7;

function isInert(node) {
  switch (node?.type) {
    case undefined:
    case 'Literal':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return true;
    case 'UnaryExpression':
      return isInert(node.argument);
    case 'ArrayExpression':
      return node.elements.every(isInert);
    case 'ObjectExpression':
      return node.properties.every(
        (entry) => entry.value && !entry.computed && isInert(entry.value),
      );
    case 'ClassExpression':
      return (
        !node.superClass &&
        node.body.body.every(
          (member) => member.key && !member.computed && !(member.static && !member.kind),
        )
      );
    default:
      return false;
  }
}

/** Whether an arrow function can do all that this declared one does. */
function canBeArrow(declaration, constructed) {
  let needsOwn = declaration.generator || constructed.has(declaration.id.name);
  walk(declaration, (node) => {
    needsOwn ||= node.type === 'ThisExpression' || node.name === 'arguments';
  });
  return !needsOwn;
}

/** Makes a function into `var name = (…) => …`, which is shorter, and alike to the rest. */
function asArrow(code, { id, async, params, body }) {
  const text = (node) => code.slice(node.start, node.end);
  const isBare = params.length === 1 && params[0].type === 'Identifier' && !async;
  const head = isBare ? params[0].name : `${async ? 'async' : ''}(${params.map(text)})`;
  const result =
    body.body.length === 1 && body.body[0].type === 'ReturnStatement' && body.body[0].argument;
  if (!result) return `var ${id.name}=${head}=>${text(body)};`;
  const value = code
    .slice(body.body[0].start + 'return'.length, body.body[0].end)
    .replace(/^ |;$/g, '');
  const isEnclosed = value.startsWith('{') || result.type === 'SequenceExpression';
  return `var ${id.name}=${head}=>${isEnclosed ? `(${value})` : value};`;
}

function split(code) {
  const [free, fixed, constructed] = [[], [], new Set()];
  const tree = parseModule(code);
  const text = (node) => code.slice(node.start, node.end);
  walk(tree, (node) => void (node.type === 'NewExpression' && constructed.add(node.callee.name)));
  for (const statement of tree.body) {
    if (statement.type === 'FunctionDeclaration') {
      free.push(canBeArrow(statement, constructed) ? asArrow(code, statement) : text(statement));
    } else if (statement.type === 'VariableDeclaration') {
      for (const one of statement.declarations) {
        (one.id.name && isInert(one.init) ? free : fixed).push(`var ${text(one)};`);
      }
    } else fixed.push(text(statement).replace(/;?$/, ';'));
  }
  return { free, fixed };
}

function join(statements) {
  const isVar = (place) => statements[place]?.startsWith('var ');
  const joined = statements.map((statement, place) => {
    if (!isVar(place)) return statement;
    return (
      statement.slice(isVar(place - 1) ? 'var '.length : 0, -1) + (isVar(place + 1) ? ',' : ';')
    );
  });
  return joined.join('');
}

/** For each text, the others that share the most rare runs of letters with it. */
function likeliestNeighbours(texts) {
  const holders = new Map();
  for (const text of texts) {
    for (let at = 0; at + 6 <= text.length; at++) {
      const run = text.slice(at, at + 6);
      holders.set(run, (holders.get(run) ?? new Set()).add(text));
    }
  }
  const shares = new Map(texts.map((text) => [text, new Map()]));
  for (const group of holders.values()) {
    if (group.size > 8) continue;
    for (const one of group) {
      const share = shares.get(one);
      for (const other of group)
        if (other !== one) share.set(other, (share.get(other) ?? 0) + 1 / group.size);
    }
  }
  return [...shares]
    .flatMap(([text, share]) => [...share].map(([other, amount]) => ({ text, other, amount })))
    .filter(({ text, other }) => text.length <= other.length)
    .sort(
      (one, other) =>
        other.amount / Math.sqrt(other.text.length) - one.amount / Math.sqrt(one.text.length),
    );
}

/** `list` with `count` items from `from` on taken out, and put back at `to`. */
function moved(list, from, count, to) {
  return list.toSpliced(from, count).toSpliced(to, 0, ...list.slice(from, from + count));
}

export function arrange(code, tries = Math.min(1000, EFFORT / code.length)) {
  const { free, fixed } = split(code);
  const sizeOf = (order) => gzippedSize(join([...order, ...fixed]));
  let [best, least] = [free, sizeOf(free)];
  const attempt = (order) => {
    const size = sizeOf(order);
    if (size < least) [best, least] = [order, size];
  };
  // First whole runs, to places that primes scatter the same way in every build; then one by one.
  for (let turn = 0; turn < tries / 4; turn++) {
    attempt(
      moved(best, (turn * 7919) % free.length, 4 + (turn % 29), (turn * turn * 613) % free.length),
    );
  }
  for (const { text, other } of likeliestNeighbours(free).slice(0, tries)) {
    const [from, beside] = [best.indexOf(text), best.indexOf(other)];
    attempt(moved(best, from, 1, from < beside ? beside : beside + 1));
  }
  return join([...best, ...fixed]);
}
