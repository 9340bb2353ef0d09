import { lookOf } from '../allLooks.js';
import { lookNamed, type Look, type LookOf } from '../looks.js';
import { floe, plough, sledge } from './frost.js';
import { freight, train, wagon } from './rollingStock.js';
import { barge, boat, crab, forklift } from './waterfront.js';

const LOOKS: Look[] = [
  { words: ['freight'], draw: freight, variants: 2 },
  // Its first word keeps its sprites apart from those of a bus.
  { words: ['express', 'train'], draw: train, variants: 2 },
  { words: ['wagon'], draw: wagon },
  { words: ['boat'], draw: boat },
  { words: ['barge'], draw: barge },
  { words: ['forklift'], draw: forklift, cells: 1.25, variants: 1 },
  { words: ['crab'], draw: crab, cells: 1, strokesPerSecond: 2 },
  { words: ['floe'], draw: floe },
  { words: ['plough', 'plow'], draw: plough, cells: 2, variants: 1 },
  { words: ['sledge', 'sled'], draw: sledge, cells: 1.25 },
];

export const placeLookOf: LookOf = (piece) => lookNamed(piece, LOOKS) ?? lookOf(piece);
