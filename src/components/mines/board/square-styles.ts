import { unsafeCSS } from 'lit';
import css from '../../../../styles/squares.css';

/** The look of a square, for the board and for the pictures in Help. */
export const SQUARE_STYLES = unsafeCSS(css);
