import { unsafeCSS } from 'lit';
import shared from '../../../../styles/learn.css';
import squares from '../../../../styles/learn-squares.css';
import { BUTTON_STYLES } from '../../../components/controls/styles.js';

export const LEARN_STYLES = [BUTTON_STYLES, unsafeCSS(shared)];
export const SQUARE_STYLES = unsafeCSS(squares);
