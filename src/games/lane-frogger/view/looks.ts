// Chooses the art for each kind of piece.
import type { Piece } from '../engine/track.js';
import { crocodile, hedgehog, lily, log, otter, raft, snake, turtle, type Body } from './nature.js';
import type { Pen } from './pen.js';
import { bike, bulldozer, bus, car, racer, taxi, truck } from './vehicles.js';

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

/** An unknown vehicle is a truck from this length on. */
const MIN_TRUCK_CELLS = 1.6;

const CAR: Look = { words: ['car'], draw: car, cells: 1 };
const TRUCK: Look = { words: ['truck', 'lorry', 'van'], draw: truck, cells: 2 };
const CROCODILE: Look = { words: ['crocodile', 'croc', 'alligator'], draw: crocodile, hasMouth: true };
const RAFT: Look = { words: ['raft'], draw: raft };
const CRITTER: Look = {
  words: ['critter'],
  draw: (pen, body) => hedgehog(pen, body, pen.colors.paintRed),
  cells: 1,
  strokesPerSecond: 1.5,
};

/** The first that has one of a name's words is chosen. */
const LOOKS: Look[] = [
  { words: ['racer', 'race'], draw: racer, cells: 1 },
  { words: ['taxi'], draw: taxi, cells: 1 },
  { words: ['bulldozer', 'tractor'], draw: bulldozer, cells: 1 },
  { words: ['bus', 'tram', 'train'], draw: bus, cells: 2.5 },
  { words: ['bike'], draw: bike, cells: 1 },
  { words: ['log'], draw: log },
  { words: ['lily'], draw: lily, cells: 1 },
  { words: ['turtle', 'turtles'], draw: turtle, cells: 1, strokesPerSecond: 1 },
  CROCODILE,
  { words: ['otter'], draw: otter, cells: 1.75, strokesPerSecond: 1, hasMouth: true },
  { words: ['snake'], draw: snake, strokesPerSecond: 1.5, hasMouth: true },
  { words: ['hedgehog'], draw: hedgehog, cells: 1, strokesPerSecond: 1.5 },
  CAR,
  TRUCK,
  RAFT,
];

/** An unknown kind gets a look that says what it does. */
function lookByRole({ item, role, parts, rideable, mouthFrom, mouthTo }: Piece): Look {
  if (role === 'vehicle') return item.length / parts < MIN_TRUCK_CELLS ? CAR : TRUCK;
  if (!rideable) return CRITTER;
  return mouthTo > mouthFrom && parts === 1 ? CROCODILE : RAFT;
}

export type LookOf = (piece: Piece) => Look;

export function lookOf(piece: Piece, looks: Look[] = []): Look {
  const nameWords = piece.item.kind.split(/[^a-z]/);
  return [...looks, ...LOOKS].find(({ words }) => words.some((word) => nameWords.includes(word))) ?? lookByRole(piece);
}
