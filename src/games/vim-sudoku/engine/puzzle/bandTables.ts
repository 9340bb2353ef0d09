// What follows from one digit's places in one band, worked out in advance for every nine bits.
import { range } from '../../../../core/math.js';

/** Multiplying a row's nine bits by this repeats them down the band. */
const DOWN_THE_BAND = 1 | (1 << 9) | (1 << 18);
/** The three cells that a row has in a box. */
const TRIAD = 0b111;
/** The six ways to give each row of a band a box of its own. Each group of three bits is one row's boxes. */
const MATCHINGS = [0b001_010_100, 0b001_100_010, 0b010_001_100, 0b010_100_001, 0b100_001_010, 0b100_010_001];

const tableOf = (entry: (bits: number) => number) => Int32Array.from(range(1 << 9), entry);
const unionOf = (masks: number[]) => masks.reduce((all, mask) => all | mask, 0);
const triadAt = (index: number) => TRIAD << (index * 3);
const ifSingle = (bits: number) => (bits & (bits - 1) ? 0 : bits);

/** The cells of the triads that a matching picks. */
const cellsOf = (matching: number) => unionOf(range(9).map((i) => (matching & (1 << i) ? triadAt(i) : 0)));

/** From a row's cells to the boxes that they touch. */
export const BOXES = tableOf((row) => unionOf(range(3).map((box) => (row & triadAt(box) ? 1 << box : 0))));

/** From the boxes that each row touches to the cells that fit some matching. */
export const MATCHED = tableOf((touched) => unionOf(MATCHINGS.filter((way) => (way & touched) === way).map(cellsOf)));

/** From a band's columns to the cells that other bands lose, where a box is down to one column. */
export const POINTED = tableOf((cols) => unionOf(range(3).map((box) => ifSingle(cols & triadAt(box)))) * DOWN_THE_BAND);

/** From a row's cells to the same if there is just one, and otherwise to none. */
export const SINGLE = tableOf(ifSingle);
