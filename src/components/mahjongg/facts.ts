import backdrop from '../../../styles/art/mahjongg-backdrop.svg';
import type { LayoutName } from '../../model/mahjongg/layouts.js';
import type { Mahjongg } from '../../model/mahjongg/mahjongg.js';
import { MAHJONGG_TEXT } from '../../text/mahjongg.js';
import type { GameFacts } from '../shell/views.js';
import { layoutName, nameDeal, nameTable } from './names.js';
import type { MahjonggKey } from './types.js';
import { writeDealLink } from '../../model/mahjongg/link.js';
import type { PageAddress } from '../dom/page-address.js';

/** Any other page may have a use of its own for what follows its `#`. */
export const takesLinks = ({ href = '' }: PageAddress): boolean => /#(mahjongg)?$/.test(href);

/** Help is not among them, as it depends on how the pile lies on the screen. */
export const MAHJONGG: Omit<GameFacts<Mahjongg, MahjonggKey>, 'help'> = {
  prefix: 'mahjongg',
  english: MAHJONGG_TEXT,
  product: 'mahjongg',
  backdrop,
  nameBoard: nameDeal,
  describe: (t, { setup, tiles }) =>
    `${layoutName(t, setup.layout)} · ${t('tilesLeft', { count: tiles.size })}`,
  nameTable,
  nameLevel: (t, layout) => layoutName(t, layout as LayoutName),
  linkTo: (page, setup, runs) =>
    takesLinks(page) ? page.linkTo(writeDealLink(setup, runs)) : page.href,
};
