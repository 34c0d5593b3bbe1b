import base from '../../../styles/base.css';
import buttons from '../../../styles/buttons.css';
import dialog from '../../../styles/dialog.css';

export const BUTTON_STYLES = [base, buttons];
export const DIALOG_STYLES = [BUTTON_STYLES, dialog];
