import type { NinjaLevel } from '../types.js';

/** The second chapter: grass, mirrors and pebbles. Above each level stands its idea. */
// prettier-ignore
export const shrine: NinjaLevel[] = [
  // Brings in grass: each beam can be crossed only at a tuft.
  {
    name: 'Tall Grass',
    briefing: 'Light passes over tall grass.',
    map: [
      'TE...%*',
      '.....%.',
      '....G.G',
      '.......',
      '.G.....',
      'T...S.T',
    ],
    guards: [
      { type: 'static', row: 2, col: 0, facing: 'right' },
      { type: 'static', row: 4, col: 6, facing: 'left' },
    ],
  },
  // Grass is a place to wait, where two sweeping lamps leave no other.
  {
    name: 'Lie Low',
    briefing: 'In the grass there is no hurry.',
    map: [
      'T.S.E..',
      '..T....',
      '..*.%..',
      '..%~%..',
      'G.~~~..',
      '......G',
      'T..G..T',
    ],
    guards: [
      { type: 'static', row: 0, col: 3, facing: 'down' },
      { type: 'rotating', row: 6, col: 1, facing: 'right' },
      { type: 'rotating', row: 6, col: 5, facing: 'down', turn: 'left' },
    ],
  },
  // Hide right in front of a patrol, and be gone before its next step.
  {
    name: 'Underfoot',
    briefing: 'Grass hides you from a lamp, but not from a boot.',
    map: [
      '%%E%%%%',
      '....%..',
      '.%G.%*.',
      '...G...',
      '.%G.%%.',
      '...T...',
      '%%%%%S%',
    ],
    guards: [
      { type: 'patrolling', row: 3, col: 0, route: 'RRR' },
      { type: 'patrolling', row: 1, col: 3, route: 'DDL' },
    ],
  },
  // Brings in the mirror: it swings a beam that cuts the yard in two, and the carrot is on the side that you light.
  {
    name: 'The First Mirror',
    briefing: 'Walk into a mirror to turn it.',
    map: [
      'TE%*.T',
      '..H...',
      '...Z..',
      '......',
      'T.....',
      'TT%..S',
    ],
    guards: [
      { type: 'static', row: 1, col: 3, facing: 'down' },
    ],
  },
  // The turn that frees the key bars the door, so it has to be taken back.
  {
    name: 'Second Thoughts',
    briefing: 'What is turned can be turned back.',
    map: [
      'T##E##T',
      'H##D##S',
      '.......',
      '.T.....',
      '....N..',
      'HH...T.',
      '*...K..',
    ],
    guards: [
      { type: 'static', row: 4, col: 2, facing: 'right' },
      { type: 'blinking', row: 6, col: 3, period: 4, on: 2, phase: 1 },
    ],
  },
  // Two lamps share two mirrors: turning the first clears the way round to the second, and one beam ends up on both.
  {
    name: 'Twin Mirrors',
    briefing: 'One beam can bend twice.',
    map: [
      'T.*E.%T',
      'H..Z..%',
      '..H....',
      '...N...',
      '.###S..',
      '.......',
      'T.....T',
    ],
    guards: [
      { type: 'static', row: 1, col: 2, facing: 'right' },
      { type: 'static', row: 3, col: 5, facing: 'left' },
    ],
  },
  // The crate is holding back one beam, and is free for the other only once the mirror has taken its place.
  {
    name: 'The Storehouse',
    briefing: 'The crate is busy. Let the mirror take its turn.',
    map: [
      'S.%.HHT',
      '#....Z.',
      '%...~~.',
      '.....C.',
      '.......',
      '%......',
      'E..#.*T',
    ],
    guards: [
      { type: 'static', row: 1, col: 6, facing: 'left' },
      { type: 'static', row: 5, col: 6, facing: 'left' },
    ],
  },
  // Brings in the pebble: the sentry looks away for just long enough.
  {
    name: 'A Stone’s Throw',
    briefing: 'Pick up the pebble and throw it. Guards nearby will look.',
    map: [
      'T.E..T',
      '.....*',
      '~~=~~~',
      '......',
      '......',
      'TS.P.T',
    ],
    guards: [
      { type: 'static', row: 3, col: 0, facing: 'right' },
    ],
  },
  // A single throw has to land where both sentries hear it.
  {
    name: 'Two Birds',
    briefing: 'Two sentries, and only one pebble.',
    map: [
      '....E##',
      '*.....H',
      '......%',
      'S......',
      '....T..',
      '%%~~..%',
      'T%..PHT',
    ],
    guards: [
      { type: 'static', row: 1, col: 5, facing: 'left' },
      { type: 'static', row: 2, col: 4, facing: 'left' },
    ],
  },
  // The throw that works is made from the grass, inside the very beam that it turns.
  {
    name: 'Under His Nose',
    briefing: 'The best place to throw from may be in the light.',
    map: [
      '##E####',
      '...G.G.',
      '##*##.#',
      '.1.T...',
      '.T...TT',
      'P.T.~..',
      '......S',
    ],
    guards: [
      { type: 'static', row: 1, col: 6, facing: 'left' },
      { type: 'static', row: 4, col: 2, facing: 'right', lever: 1 },
    ],
  },
  // Two pebbles and two errands: each must be kept for its own.
  {
    name: 'There and Back',
    briefing: 'One pebble for the key, and one for the door.',
    map: [
      'T##E##T',
      '###D##T',
      '.......',
      '.%...%T',
      '.%*%..H',
      'KP%%%.S',
      '..P...T',
    ],
    guards: [
      { type: 'static', row: 2, col: 6, facing: 'left' },
      { type: 'static', row: 4, col: 0, facing: 'down' },
      { type: 'blinking', row: 6, col: 0, period: 4, on: 2, phase: 1 },
    ],
  },
  // The distracted sentry looks into the mirror, so the mirror has to be set before the throw.
  {
    name: 'The Inner Shrine',
    briefing: 'Where a guard turns to look, a mirror may be waiting.',
    map: [
      '###E#HHT',
      'T..D....',
      'T*T..P..',
      'K..~~.G.',
      '.Z.~~..G',
      '..GG....',
      'SG......',
    ],
    guards: [
      { type: 'static', row: 3, col: 5, facing: 'left' },
      { type: 'static', row: 4, col: 6, facing: 'right' },
    ],
  },
];
