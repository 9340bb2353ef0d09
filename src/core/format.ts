// What both the writer and the reader of a save or replay know.

export const FORMAT = 1;

/** Stands first in the log of a run that had an aid, where no undo reaches it. */
export const AID_MARK = true;
