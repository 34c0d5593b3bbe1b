import backdrop from '../../../styles/art/mahjongg-backdrop.svg';
import type { OwnLayout } from '../../model/mahjongg/collection.js';
import type { Mahjongg } from '../../model/mahjongg/mahjongg.js';
import { idOf } from '../../model/mahjongg/picture.js';
import { MAHJONGG_TEXT } from '../../text/mahjongg.js';
import type { GameFacts } from '../shell/views.js';
import { layoutName, nameDeal, nameTable } from './names.js';
import type { MahjonggKey } from './types.js';
import { writeDealLink } from '../../model/mahjongg/link.js';
import type { PageAddress } from '../dom/page-address.js';

/** Any other page may have a use of its own for what follows its `#`. */
export const takesLinks = ({ href = '' }: PageAddress): boolean => /#(mahjongg)?$/.test(href);

/** Help is not among them, as it depends on how the pile lies on the screen. */
export const mahjonggFacts = (host: {
  ownLayouts?: readonly OwnLayout[];
}): Omit<GameFacts<Mahjongg, MahjonggKey>, 'help'> => ({
  prefix: 'mahjongg',
  english: MAHJONGG_TEXT,
  product: 'mahjongg',
  backdrop,
  nameBoard: nameDeal,
  describe: (t, { setup, tiles }) =>
    `${layoutName(t, idOf(setup.layout), host.ownLayouts)} · ${t('tilesLeft', { count: tiles.size })}`,
  nameTable: (t, table) => nameTable(t, table, host.ownLayouts),
  nameLevel: layoutName,
  linkTo: (page, setup, runs) =>
    takesLinks(page) ? page.linkTo(writeDealLink(setup, runs)) : page.href,
});
