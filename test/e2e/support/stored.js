import assert from 'node:assert/strict';

/** Runs in a page that has no game script. */
export async function fill({ databases, databaseVersion = 2, ...storages }) {
  for (const [name, entries] of Object.entries(storages)) Object.assign(window[name], entries);
  for (const [name, rows] of Object.entries(databases)) {
    const request = indexedDB.open(name, databaseVersion);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('rows');
      for (const [key, value] of Object.entries(rows)) store.put(value, key);
    };
    await new Promise((resolve, reject) => {
      request.onsuccess = resolve;
      request.onerror = () => reject(request.error);
    });
    request.result.close();
  }
}

/** `value` without the fields that `model` lacks, at any depth: a later release may add some. */
function cutTo(model, value) {
  if (!model || !value || typeof model !== 'object' || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map((item, index) => cutTo(model[index], item));
  return Object.fromEntries(Object.keys(model).map((key) => [key, cutTo(model[key], value[key])]));
}

export const assertHolds = (actual, expected) =>
  assert.deepEqual(cutTo(expected, actual), expected);
