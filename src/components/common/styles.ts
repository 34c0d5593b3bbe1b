import { unsafeCSS } from 'lit';
import base from '../../../styles/base.css';
import dialogs from '../../../styles/dialogs.css';
import frame from '../../../styles/frame.css';
import themes from '../../../styles/themes.css';

export const BASE_STYLES = unsafeCSS(base);
export const DIALOG_STYLES = [BASE_STYLES, unsafeCSS(dialogs)];
export const GAME_STYLES = [DIALOG_STYLES, unsafeCSS(frame), unsafeCSS(themes)];
