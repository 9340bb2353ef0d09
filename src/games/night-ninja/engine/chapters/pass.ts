import type { NinjaLevel } from '../types.js';

/** The third chapter: slides, the hound and planks. Above each level stands its idea. */
// prettier-ignore
export const pass: NinjaLevel[] = [
  // Brings in the slide: it crosses a beam that no step can.
  {
    name: 'Black Ice',
    briefing: 'A slide is faster than any lamp, and goes only one way.',
    map: [
      'TE.#.ST',
      '...#...',
      '..^.V..',
      '##^#...',
      '..^<...',
      'T*....T',
    ],
    guards: [
      { type: 'static', row: 2, col: 0, facing: 'right' },
    ],
  },
  // Four one-way crossings make a roundabout, on which the door comes before the key.
  {
    name: 'The Roundabout',
    briefing: 'The way back is further on.',
    map: [
      'T.S...*',
      '...<.TT',
      '......K',
      '.V...^.',
      '.......',
      '...>.##',
      'T....DE',
    ],
    guards: [
      { type: 'static', row: 6, col: 3, facing: 'up' },
      { type: 'static', row: 3, col: 6, facing: 'left' },
    ],
  },
  // The crate’s way leads past the foot of a slide, and only a sliding rabbit can push it on.
  {
    name: 'A Running Start',
    briefing: 'You can push a crate from where you cannot stand.',
    map: [
      '#S####T',
      '.......',
      '..T..#E',
      '.>>....',
      '....~#.',
      '.C~....',
      '#....#*',
    ],
    guards: [
      { type: 'static', row: 4, col: 6, facing: 'up' },
    ],
  },
  // Brings in the hound: lead it once round the tree, and the gate is free.
  {
    name: 'The Watchdog',
    briefing: 'Once it has seen you, it follows. Take it for a walk.',
    map: [
      'T#E#*',
      '##.#.',
      '.....',
      '..T..',
      '.....',
      'T.S.T',
    ],
    guards: [
      { type: 'hound', row: 1, col: 2 },
    ],
  },
  // Park the hound behind a wall, to win the turns that the corn makes you wait.
  {
    name: 'Stay!',
    briefing: 'The hound never thinks of going round.',
    map: [
      '###...#',
      '....T..',
      'E#.#*#S',
      '.##..#.',
      '...#.#.',
      '.......',
      'TT....T',
    ],
    guards: [
      { type: 'hound', row: 1, col: 0 },
      { type: 'blinking', row: 5, col: 3, period: 4, on: 3, phase: 3 },
    ],
  },
  // Leave the hound stuck in the beam, and walk out in its shadow.
  {
    name: 'A Dog’s Shadow',
    briefing: 'There is no crate here, but something else casts a shadow.',
    map: [
      'TE#...#',
      'T......',
      '*..~~.~',
      '.~##...',
      '..#..T.',
      '....#..',
      'S.....T',
    ],
    guards: [
      { type: 'static', row: 5, col: 1, facing: 'up' },
      { type: 'hound', row: 0, col: 4 },
    ],
  },
  // Brings in the plank: its fall cuts off the hound, which would trap you at the key.
  {
    name: 'Rotten Planks',
    briefing: 'A plank falls behind you, and nobody can follow.',
    map: [
      '#E##K##',
      '#D##.X.',
      'T....X*',
      '~~X~~~~',
      'S..~~~~',
      'TT.T~~~',
    ],
    guards: [
      { type: 'hound', row: 5, col: 2 },
    ],
  },
  // Go out by the far bridge, because the lever will light it and the near one is the only way home.
  {
    name: 'Burning Bridges',
    briefing: 'Each bridge takes you once. Choose the order.',
    map: [
      'T...1.T',
      '.......',
      '~X~~~X~',
      '.......',
      '.T.#TTS',
      '...T...',
      'E...*HT',
    ],
    guards: [
      { type: 'static', row: 0, col: 1, facing: 'down', lever: 1, dark: true },
      { type: 'static', row: 6, col: 3, facing: 'left', lever: 1 },
    ],
  },
  // With the hound at your heels, only a second ride on the slide shakes it off.
  {
    name: 'Giving the Slip',
    briefing: 'The hound will not set a paw on ice.',
    map: [
      'T##E##T',
      '###D*.#',
      '....T.S',
      '....V..',
      '.#..V#.',
      '.KT....',
      'TT....T',
    ],
    guards: [
      { type: 'hound', row: 2, col: 1 },
    ],
  },
  // A pebble makes the hound forget you, and sit down where you want it.
  {
    name: 'Fetch!',
    briefing: 'There is one thing that it likes more than a rabbit.',
    map: [
      '###E#.S',
      '#......',
      '..#.#.T',
      'T.*~T..',
      '.~T..~.',
      '.TPT...',
      '......T',
    ],
    guards: [
      { type: 'hound', row: 1, col: 2 },
    ],
  },
  // Close the lane with the crate first, and then lead the hound into it.
  {
    name: 'The Kennel',
    briefing: 'A crate makes a good door.',
    map: [
      'T##E##T',
      '###D###',
      'TK.....',
      '*#.#.#.',
      '..~.C..',
      '..#.#..',
      'T.....S',
    ],
    guards: [
      { type: 'hound', row: 2, col: 2 },
    ],
  },
  // Take the hound across the gorge, and drop the last plank with it on the wrong side.
  {
    name: 'The Spring Bell',
    briefing: 'Leave the hound where you will not need to go again.',
    map: [
      'T###E###T',
      '#..#D#.*#',
      '.........',
      '~X~~X~~V~',
      '......KV.',
      '...#..T.T',
      'S.Z......',
      '........#',
    ],
    guards: [
      { type: 'hound', row: 2, col: 2 },
      { type: 'rotating', row: 7, col: 5, facing: 'right', turn: 'left' },
      { type: 'blinking', row: 6, col: 3, period: 4, on: 3, phase: 1 },
    ],
  },
];
