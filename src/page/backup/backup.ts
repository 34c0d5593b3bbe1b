import { typedNumber } from '../../model/input.js';
import { fieldsOf, IMPORT_PROBLEMS } from '../../model/records/record-files.js';
import { Refusal, refusals } from '../../model/refusal.js';
import type { Fields } from '../../model/storage/fields.js';
import { STORAGE_VERSION } from '../../model/storage/version.js';
import { PAGE_TEXT } from '../../text/page.js';

const { notBackup, restoredPartly } = PAGE_TEXT;
const refuse = refusals({ ...IMPORT_PROBLEMS, notBackup, restoredPartly });

const MARK = 'mines-game';

/** One kind of thing that a player has stored. */
export interface Part<Data = unknown> {
  /** As plain JSON. Rejects with a `Refusal` if it cannot be read whole. */
  read(): Promise<unknown>;
  /** Undefined for damaged data, unless it throws a `Refusal` that says more. */
  check(given: unknown): Data | undefined;
  /** Adds to what is stored, and may say how many times were new. Rejects if storage fails. */
  merge(data: Data): Promise<number | void>;
}

/** By their names in the file, in the order of restoring. A name never changes. */
export type Parts = Record<string, Part>;

/** Whether a file that starts so is a backup, or the export of one game. */
export const looksLikeBackup = (head: string): boolean =>
  /"(backup|game)"\s*:\s*"(mines|mahjongg)-game"/.test(head);

export async function writeBackup(parts: Parts): Promise<string> {
  const file: Fields = { backup: MARK, version: STORAGE_VERSION };
  for (const [name, part] of Object.entries(parts)) file[name] = await part.read();
  return JSON.stringify(file);
}

/** The export of one game is a backup of one part. */
function contentsOf(text: string, parts: Parts): Fields {
  const file = fieldsOf(text);
  const isPart = (name: unknown): boolean => Object.hasOwn(parts, String(name));
  if (typeof file.game === 'string' && isPart(file.game)) return { [file.game]: file };
  const { backup, version, ...contents } = file;
  if (backup !== MARK) throw refuse('notBackup');
  if (!typedNumber(version)) throw refuse('importDamaged');
  const isNewer = typedNumber(version) > STORAGE_VERSION || !Object.keys(contents).every(isPart);
  if (isNewer) throw refuse('importNewer');
  return contents;
}

/** Says how many times were new. Nothing is stored unless the whole file is sound. */
export async function restoreBackup(text: string, parts: Parts): Promise<number> {
  const contents = contentsOf(text, parts);
  const checked = Object.entries(parts)
    .filter(([name]) => name in contents)
    .map(([name, part]) => {
      const data = part.check(contents[name]);
      if (data === undefined) throw refuse('importEntry', { entry: name });
      return { part, data };
    });
  let added = 0;
  try {
    for (const { part, data } of checked) added += (await part.merge(data)) ?? 0;
  } catch (error) {
    throw error instanceof Refusal ? refuse('restoredPartly', {}, 'storage') : error;
  }
  return added;
}
