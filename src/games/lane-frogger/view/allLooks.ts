// Chooses the art for any kind of piece.
import { crocodile } from './jaws.js';
import { BULLDOZER, CAR, LOG, lookNamed, RACER, TRUCK, TURTLE, type Look, type LookOf } from './looks.js';
import { hedgehog, lily, otter, raft, snake } from './pondLife.js';
import { bike, bus, taxi } from './townTraffic.js';

/** An unknown vehicle is a truck from this length on. */
const MIN_TRUCK_CELLS = 1.6;

const CROCODILE: Look = { words: ['crocodile', 'croc', 'alligator'], draw: crocodile, hasMouth: true };
const RAFT: Look = { words: ['raft'], draw: raft };
const CRITTER: Look = {
  words: ['critter'],
  draw: (pen, body) => hedgehog(pen, body, pen.colors.paintRed),
  cells: 1,
  strokesPerSecond: 1.5,
};

const LOOKS: Look[] = [
  RACER,
  { words: ['taxi'], draw: taxi, cells: 1 },
  BULLDOZER,
  { words: ['bus', 'tram', 'train'], draw: bus, cells: 2.5 },
  { words: ['bike'], draw: bike, cells: 1 },
  LOG,
  { words: ['lily'], draw: lily, cells: 1 },
  TURTLE,
  CROCODILE,
  { words: ['otter'], draw: otter, cells: 1.75, strokesPerSecond: 1, hasMouth: true },
  { words: ['snake'], draw: snake, strokesPerSecond: 1.5, hasMouth: true },
  { words: ['hedgehog'], draw: hedgehog, cells: 1, strokesPerSecond: 1.5 },
  CAR,
  TRUCK,
  RAFT,
];

/** An unknown kind gets a look that says what it does. */
const lookByRole: LookOf = ({ item, role, parts, rideable, mouthFrom, mouthTo }) => {
  if (role === 'vehicle') return item.length / parts < MIN_TRUCK_CELLS ? CAR : TRUCK;
  if (!rideable) return CRITTER;
  return mouthTo > mouthFrom && parts === 1 ? CROCODILE : RAFT;
};

export const lookOf: LookOf = (piece) => lookNamed(piece, LOOKS) ?? lookByRole(piece);
