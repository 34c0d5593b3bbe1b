import { readBytes } from '../../components/dom/files.js';
import { inSlices } from '../../components/host/sliced-task.js';
import { layoutsIn, looksLikeLayouts } from '../../model/formats/layouts/read-layouts.js';
import { LARGEST_FILE, textIn } from '../../model/formats/read-board.js';
import type { OwnLayout } from '../../model/mahjongg/collection.js';

/** KMahjongg has a file for each layout, and others beside them, which are passed over. */
export async function layoutsAmong(given: (File | string)[]): Promise<OwnLayout[]> {
  const layouts: OwnLayout[] = [];
  for (const each of given) {
    const isText = typeof each === 'string';
    if (!isText && each.size > LARGEST_FILE) continue;
    const data = isText ? each : await readBytes(each);
    if (!looksLikeLayouts(textIn(data).slice(0, LARGEST_FILE))) continue;
    const reading = layoutsIn(data, isText ? '' : each.name);
    layouts.push(...(await inSlices(() => reading)));
  }
  return layouts;
}
