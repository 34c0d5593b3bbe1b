import shared from '../../../styles/learn.css';
import { BUTTON_STYLES } from '../../components/controls/styles.js';

export const LEARN_STYLES = [BUTTON_STYLES, shared];
