import type { KeyValues } from '../../model/storage/key-values.js';

/** Throws where it is blocked. A browser tells only other tabs of a write, so this tells `onWrite`. */
export function watchedLocalStorage(onWrite: (key: string) => void): KeyValues {
  const storage = localStorage;
  return {
    get length() {
      return storage.length;
    },
    key: (index) => storage.key(index),
    getItem: (key) => storage.getItem(key),
    setItem(key, value) {
      storage.setItem(key, value);
      onWrite(key);
    },
    removeItem(key) {
      storage.removeItem(key);
      onWrite(key);
    },
  };
}

export function isStorageBlocked(): boolean {
  try {
    return !localStorage;
  } catch {
    return true;
  }
}
