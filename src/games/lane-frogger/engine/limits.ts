// The bounds that a designer's board and a stored course share.

export const MIN_WIDTH_CELLS = 4;
export const MAX_WIDTH_CELLS = 64;
export const MIN_ROWS = 3;
export const MAX_ROWS = 30;
export const MAX_BAYS = 16;
export const MAX_OVERLAYS = 32;
export const MAX_PIECES_IN_LANE = 64;
/** The longest list of kinds or lengths to draw from. */
export const MAX_CHOICES = 64;
export const MAX_LEVEL = 99;
