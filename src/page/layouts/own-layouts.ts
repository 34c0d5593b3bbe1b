import { cleanName } from '../../model/formats/layouts/read-layouts.js';
import type { OwnLayout } from '../../model/mahjongg/collection.js';
import { ensure } from '../../model/storage/fields.js';
import type { Format } from '../../model/storage/versioned-store.js';
import type { PageStorage } from '../page-storage.js';

/** Dealing checks the rest, which would hold up the page for a long list. */
const PICTURE = /^[[\]()./ ]{8,20000}$/;

export interface OwnLayouts {
  layouts: OwnLayout[];
}

export const OWN_LAYOUTS: Format<OwnLayouts> = ({ layouts }) => {
  const isSound = (entry: unknown): boolean => {
    const { name, layout } = Object(entry);
    return (
      typeof name === 'string' &&
      name === cleanName(name) &&
      typeof layout === 'string' &&
      PICTURE.test(layout)
    );
  };
  ensure(Array.isArray(layouts) && layouts.every(isSound));
  return { layouts };
};

const NONE: OwnLayout[] = [];

export const ownLayouts = (storage: PageStorage): OwnLayout[] =>
  storage.read('layouts', OWN_LAYOUTS)?.layouts ?? NONE;

/** A shape is kept once, under the name that it first had. */
export function mergedLayouts(ours: OwnLayouts, theirs: OwnLayouts): OwnLayouts {
  const byPicture = new Map<string, OwnLayout>();
  for (const each of [...ours.layouts, ...theirs.layouts])
    if (!byPicture.has(each.layout)) byPicture.set(each.layout, each);
  return { layouts: [...byPicture.values()] };
}

/** Says how many were new, and whether they will outlast the visit. */
export function addLayouts(
  storage: PageStorage,
  layouts: OwnLayout[],
): { count: number; lasts: boolean } {
  const before = ownLayouts(storage);
  const after = mergedLayouts({ layouts: before }, { layouts });
  return {
    count: after.layouts.length - before.length,
    lasts: storage.write('layouts', OWN_LAYOUTS, after),
  };
}

/** Its times stay, and are there again if it comes back. */
export function removeLayout(storage: PageStorage, { layout }: OwnLayout): void {
  const layouts = ownLayouts(storage).filter((other) => other.layout !== layout);
  storage.write('layouts', OWN_LAYOUTS, { layouts });
}
