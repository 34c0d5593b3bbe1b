// Cuts code that a list quotes.
//
// `members` are methods to remove, and `identities` are functions that give back their argument.
// `code` pairs a statement or an expression with what it comes to; terser then drops the branches
// that died. A text that ends in … stands for the largest one that starts so.
import { rewrite } from './syntax.mjs';

/** The code on one line, without comments, as the cuts quote it. */
const quoted = (code) => code.replace(/^\s*\/\/.*/gm, '').replace(/\s+/g, ' ');

function unwrap(source, identities) {
  const unwrapped = rewrite(source, ({ callee, arguments: given }) =>
    identities.includes(callee?.name) ? source.slice(given[0].start, given[0].end) : undefined,
  );
  return unwrapped === source ? source : unwrap(unwrapped, identities);
}

/** Makes the cuts in `source`. It throws if one of them finds nothing to cut. */
export function cut(source, { members = [], identities = [], code = [] }) {
  const unmade = new Set([...members, ...code.map(([from]) => from)]);
  const trimmed = rewrite(source, (node) => {
    if (node.type === 'MethodDefinition' && members.includes(node.key.name)) {
      unmade.delete(node.key.name);
      return '';
    }
    const text = quoted(source.slice(node.start, node.end));
    const [from, to] =
      code.find(([it]) => (it.endsWith('…') ? text.startsWith(it.slice(0, -1)) : text === it)) ??
      [];
    // An expression stands for the expression, not for the statement that it makes up.
    if (!from || (node.type === 'ExpressionStatement' && /[^;]$/.test(to))) return undefined;
    unmade.delete(from);
    return node.type === 'Property' ? '...{}' : to;
  });
  if (unmade.size) throw new Error(`The code no longer holds:\n${[...unmade].join('\n')}`);
  return unwrap(trimmed, identities);
}
