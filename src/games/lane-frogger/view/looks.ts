// The art for each kind of piece on the classic board's first levels.
import type { Piece } from '../engine/track.js';
import { log, turtle, type Body } from './nature.js';
import type { Pen } from './pen.js';
import { bulldozer, car, racer, truck } from './vehicles.js';

export interface Look {
  /** The words in a kind's name that choose it. */
  words: string[];
  draw: (pen: Pen, body: Body) => void;
  /** The cells that the art spans, if it has a length of its own and must be stretched. */
  cells?: number;
  strokesPerSecond?: number;
  /** Fewer than the usual number, for art whose sprites are large. */
  variants?: number;
  /** The art shows which end bites, so it needs no jaws added. */
  hasMouth?: boolean;
}

export type LookOf = (piece: Piece) => Look;

export const RACER: Look = { words: ['racer', 'race'], draw: racer, cells: 1 };
export const BULLDOZER: Look = { words: ['bulldozer', 'tractor'], draw: bulldozer, cells: 1 };
export const LOG: Look = { words: ['log'], draw: log };
export const TURTLE: Look = { words: ['turtle', 'turtles'], draw: turtle, cells: 1, strokesPerSecond: 1 };
export const CAR: Look = { words: ['car'], draw: car, cells: 1 };
export const TRUCK: Look = { words: ['truck', 'lorry', 'van'], draw: truck, cells: 2 };

/** The first look that has one of the words in a piece's kind. */
export function lookNamed({ item }: Piece, looks: Look[]): Look | undefined {
  const nameWords = item.kind.split(/[^a-z]/);
  return looks.find(({ words }) => words.some((word) => nameWords.includes(word)));
}

/** If the rest of the art could not be fetched, the animals of later levels still show where they are and where they bite. */
const BEAST: Look = { words: ['beast'], draw: (pen, { half }) => pen.oval(pen.colors.reptile, 0, 0, half, 13) };

export function plainJaws(pen: Pen, half: number, mouth: number, gape: number): void {
  pen.oval(pen.colors.paintRed, half - mouth / 2, 0, mouth / 2, 3 + gape * 10);
}

export const classicLookOf: LookOf = (piece) => lookNamed(piece, [RACER, BULLDOZER, LOG, TURTLE, CAR, TRUCK]) ?? BEAST;
