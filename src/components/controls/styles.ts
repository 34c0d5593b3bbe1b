import { unsafeCSS } from 'lit';
import base from '../../../styles/base.css';
import buttons from '../../../styles/buttons.css';
import dialog from '../../../styles/dialog.css';
import game from '../../../styles/game.css';
import viewport from '../../../styles/viewport.css';

// Each is parsed once, and adopted by all the elements that use it.
export const BASE_STYLES = unsafeCSS(base);
export const BUTTON_STYLES = [BASE_STYLES, unsafeCSS(buttons)];
export const DIALOG_STYLES = [BUTTON_STYLES, unsafeCSS(dialog)];
export const GAME_STYLES = unsafeCSS(game);
export const VIEWPORT_STYLES = unsafeCSS(viewport);
