/** The database did not answer in time, and the same request may succeed later. */
export class Unavailable extends Error {}
