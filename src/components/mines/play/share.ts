import type { Round } from '../../../model/mines/round.js';
import type { MinesSession } from '../../../model/mines/session.js';
import type { Announcer } from '../../shell/announcer.js';
import type { Sharing } from '../../shell/sharing.js';
import type { MinesKey } from '../types.js';

/** Before the end, and with no page to link to, the board is shared as text, which shows its mines. */
export function shareGame(
  session: MinesSession,
  sharing: Sharing<Round, MinesKey>,
  announcer: Announcer<MinesKey>,
  shareAsUsual: () => void,
): void {
  const { setup, isFinal } = session.game;
  if (!setup.layout) return announcer.show((t) => t('shareEarly'));
  if (isFinal || session.racing.revisited || sharing.page.href) return shareAsUsual();
  session.exposeBoard();
  announcer.show((t) => t('shareAssists'));
  void sharing.share({ text: setup.layout.join('\n') }, (t) => t('shareAssists'));
}
