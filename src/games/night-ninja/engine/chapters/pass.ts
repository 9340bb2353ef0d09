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
      '..S<..T',
      '^....TT',
      '*T....K',
      '^.V..^.',
      '.......',
      '...>.##',
      'T....DE',
    ],
    guards: [
      { type: 'static', row: 3, col: 6, facing: 'left' },
      { type: 'static', row: 6, col: 3, facing: 'up' },
    ],
  },
  // The crate’s way leads past the foot of a slide, and only a sliding rabbit can push it on.
  {
    name: 'A Running Start',
    briefing: 'You can push a crate from where you cannot stand.',
    map: [
      'T#H.###',
      'H.....#',
      '.......',
      '.C.~~*~',
      '.#..SV~',
      '.......',
      'T#....E',
    ],
    guards: [
      { type: 'static', row: 6, col: 3, facing: 'right' },
    ],
  },
  // Brings in the hound: with it at your heels, you can walk down a beam.
  {
    name: 'The Watchdog',
    briefing: 'Once it has seen you, it follows. Its shadow is safe.',
    map: [
      'T#S.ET',
      'H....#',
      '......',
      '......',
      '...*..',
      'T....T',
    ],
    guards: [
      { type: 'hound', row: 3, col: 5 },
      { type: 'static', row: 5, col: 4, facing: 'up' },
    ],
  },
  // Leave the hound stuck behind a wall in the beam, and walk out in its shadow.
  {
    name: 'Stay!',
    briefing: 'The hound never thinks of going round.',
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
      { type: 'hound', row: 0, col: 4 },
      { type: 'static', row: 5, col: 1, facing: 'up' },
    ],
  },
  // A beam can be crossed only by stepping away from its lamp, so each of three has to be met from the right side.
  {
    name: 'A Dog’s Shadow',
    briefing: 'Three lamps, and only one shadow. Keep it at your back.',
    map: [
      'T#...#.',
      'HT.....',
      '.T..#..',
      '.......',
      '.S.*...',
      '#.....E',
      'T.....T',
    ],
    guards: [
      { type: 'static', row: 0, col: 6, facing: 'down' },
      { type: 'hound', row: 3, col: 0 },
      { type: 'static', row: 3, col: 2, facing: 'down' },
      { type: 'static', row: 5, col: 4, facing: 'up' },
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
      'T#.#~~~',
    ],
    guards: [
      { type: 'hound', row: 5, col: 2 },
      { type: 'static', row: 6, col: 2, facing: 'up' },
    ],
  },
  // With the bridges down, the hound keeps pace across the gorge, and so shades two beams in turn.
  {
    name: 'Burning Bridges',
    briefing: 'It cannot cross a gap, but it keeps pace on the other side.',
    map: [
      'TE~.#ST',
      '#.X...#',
      '.~~X~..',
      '#...T.*',
      '.......',
      'H......',
      'T....#.',
    ],
    guards: [
      { type: 'static', row: 5, col: 2, facing: 'up' },
      { type: 'static', row: 5, col: 3, facing: 'up' },
      { type: 'hound', row: 6, col: 6 },
    ],
  },
  // The hound has to go round the ice, and that head start leaves it in the beam just when you need it there.
  {
    name: 'Giving the Slip',
    briefing: 'The hound will not set a paw on ice.',
    map: [
      '*...##S',
      '.......',
      '......H',
      '.T....#',
      '....^.E',
      '...#..H',
      'T#..^#T',
    ],
    guards: [
      { type: 'hound', row: 1, col: 1 },
      { type: 'static', row: 4, col: 1, facing: 'right' },
    ],
  },
  // A pebble makes the hound forget you, and sit down in front of the lamp for good.
  {
    name: 'Fetch!',
    briefing: 'There is one thing that it likes more than a rabbit.',
    map: [
      'T#....T',
      '..E~*..',
      '#~.~~#.',
      '.~~....',
      '......P',
      '#S....H',
      'T#.T..T',
    ],
    guards: [
      { type: 'static', row: 1, col: 0, facing: 'right' },
      { type: 'hound', row: 2, col: 2 },
    ],
  },
  // Shut the hound in with the crate, so that the only way left to it runs through the beam.
  {
    name: 'The Kennel',
    briefing: 'A crate makes a good door.',
    map: [
      'T~#E##T',
      '#~#D#.*',
      '.......',
      'S.~~...',
      '..C.~.H',
      '....~.#',
      'K.....T',
    ],
    guards: [
      { type: 'static', row: 2, col: 0, facing: 'right' },
      { type: 'hound', row: 2, col: 2 },
    ],
  },
  // The hound has to shade you at the key and again at the bell, and each plank steers it to the next.
  {
    name: 'The Spring Bell',
    briefing: 'You will need the hound twice. Do not lose it on the way.',
    map: [
      '*##E#HHT',
      '..~D...T',
      '#.X.~...',
      '..~.~.>.',
      '.S.....K',
      '........',
      '#..~X~V.',
      'T#.....T',
    ],
    guards: [
      { type: 'static', row: 5, col: 3, facing: 'up' },
      { type: 'hound', row: 5, col: 7 },
      { type: 'static', row: 6, col: 7, facing: 'up' },
    ],
  },
];
