import { refusals, type Refusal } from '../refusal.js';

export const STORAGE_PROBLEMS = {
  storageFailed: 'Storage is blocked or full, so some settings, games or scores will not be kept.',
  storageDamaged: 'Some saved data is damaged. It was set aside.',
  storageNewer: 'Saved data is from a newer version, so nothing new will be kept.',
  storageUnreadable: 'The records cannot be read now. Reload the page to try again.',
  storageUnchanged: 'Nothing was stored or deleted, because storage has failed. Try again.',
};
export type StorageProblem = keyof typeof STORAGE_PROBLEMS;

const refuse = refusals(STORAGE_PROBLEMS);

export const storageProblem = (key: StorageProblem): Refusal => refuse(key, {}, 'storage');
