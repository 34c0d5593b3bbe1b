import { dateText } from '../../model/time-text.js';

/** The player's date, as YYYY-MM-DD. */
export const today = (): string => dateText(new Date());
