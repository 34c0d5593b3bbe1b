/** How small a player can make the squares of a board that fits. */
export const LEAST_SQUARE_PX = 16;
export const LEAST_ZOOM = 0.1;
export const MOST_ZOOM = 4;
