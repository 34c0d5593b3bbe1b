// Small tools for changing code as text, at places found in its syntax tree.
import { parse } from 'acorn';

export const parseModule = (code, options) =>
  parse(code, { ecmaVersion: 'latest', sourceType: 'module', ...options });

/** Calls `visit` on each node, parents first. It skips the children if `visit` gives false. */
export function walk(node, visit, parent) {
  if (visit(node, parent) === false) return;
  for (const child of Object.values(node).flat()) if (child?.type) walk(child, visit, node);
}

/** Puts each `text` in place of the code from `start` to `end`. Edits must not overlap. */
export function applyEdits(code, edits) {
  let [result, at] = ['', 0];
  for (const { start, end, text } of edits.toSorted((one, other) => one.start - other.start)) {
    if (start < at) throw new Error(`Two edits overlap at ${code.slice(start, end)}`);
    result += code.slice(at, start) + text;
    at = end;
  }
  return result + code.slice(at);
}

/** Replaces each node for which `replacement` gives a string, and does not look inside it. */
export function rewrite(code, replacement) {
  const edits = [];
  walk(parseModule(code), (node, parent) => {
    const text = replacement(node, parent);
    if (typeof text !== 'string') return true;
    edits.push({ start: node.start, end: node.end, text });
    return false;
  });
  return applyEdits(code, edits);
}

/** The names of the properties that `code` declares, reads or writes. */
export function propertyNames(code) {
  const names = new Set();
  walk(parseModule(code), (node) => {
    const key = node.key ?? node.property;
    if (key) names.add(node.computed ? key.value : key.name);
  });
  return new Set([...names].filter((name) => typeof name === 'string'));
}
