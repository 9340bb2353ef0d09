import { DIVE, safe, street } from '../modeParts.js';
import { river, road } from '../classic.js';
import { SIX_BAYS, type Design } from './design.js';

const CARS = ['car', 'taxi'];
const pavement = safe('pavement');
const park = safe('park');

/** Both lanes of a street that is too full to cross until its light is red. */
const busyStreet = (speed: number, crossing: number, offset: number, red = 3.5, green = 4) =>
  [speed, -speed].map((each) => street(each, CARS, 1, { crossing, green, red, offset }));

export const TOWN: Design[] = [
  {
    // Look, then hop: one lane, then two, then three, with a pavement after each.
    name: 'School Run',
    pace: 1,
    rows: [
      pavement,
      road(1.2, 'bike', 1, 4, { gap: 3 }),
      pavement,
      road(-1.1, CARS, 1.25, 4, { gap: 3 }),
      road(1, 'bus', 2.5, 3, { gap: 3 }),
      park,
      road(-1.3, 'bike', 1, 4, { gap: 3 }),
      road(1.2, CARS, 1.25, 4, { gap: 3 }),
      pavement,
      road(-1, 'bus', 2.5, 3, { gap: 3 }),
      road(1.4, CARS, 1.25, 4, { gap: 3.2 }),
      road(-1.2, CARS, 1.25, 4, { gap: 3 }),
      pavement,
    ],
  },
  {
    // The traffic has no gaps. The light makes one.
    name: 'Red Light',
    pace: 1.05,
    rows: [
      pavement,
      street(2.6, CARS, 1, { green: 3.5, red: 4, offset: 2 }),
      pavement,
      ...busyStreet(2.6, 6.5, 5, 4, 3.5),
      park,
      road(-1.6, 'bike', 1, 4, { gap: 3 }),
      road(1.3, 'bus', 2.5, 3, { gap: 3 }),
      pavement,
      ...busyStreet(2.8, 6.5, 3),
      road(1.7, 'bike', 1, 4, { gap: 3 }),
      pavement,
    ],
  },
  {
    // Ride what floats, and get off before the bank.
    name: 'Duck Pond',
    bays: SIX_BAYS,
    pace: 1.1,
    rows: [
      park,
      river(0.7, 'log', 3, 4, { gap: 1.5 }),
      river(-0.8, 'lily-pad', 3, 4, { gap: 1.5 }),
      park,
      river(1, 'log', 3, 4, { gap: 2 }),
      river(-0.9, 'turtle', 3, 4, { gap: 1.5 }),
      river(0.8, 'lily-pad', 1, 6, { gap: 1.5 }),
      park,
      river(-1.1, 'log', 2, 4, { gap: 2 }),
      river(0.9, 'turtle', 3, 4, { gap: 1.5, divers: 2, dive: DIVE }),
      river(-0.8, 'lily-pad', 1, 6, { gap: 1.5 }),
      river(1, 'log', 2, 4, { gap: 2 }),
      park,
    ],
  },
  {
    // The crossings are staggered, and turn red one after another: keep up, and none makes you wait.
    name: 'Green Wave',
    pace: 1,
    rows: [
      pavement,
      ...busyStreet(3.2, 3.5, 2, 2.6, 3.9),
      pavement,
      ...busyStreet(3.2, 6.5, 5, 2.6, 3.9),
      pavement,
      ...busyStreet(3.2, 9.5, 1.5, 2.6, 3.9),
      pavement,
      road(2.2, 'bike', 1, 4, { gap: 3 }),
      road(-2, CARS, 1.25, 4, { gap: 3 }),
      pavement,
    ],
  },
  {
    // Five lanes at a time, with nowhere to rest between them, each faster than the last.
    name: 'Ring Road',
    pace: 0.65,
    rows: [
      pavement,
      road(1.1, 'bus', 2.5, 3, { gap: 3 }),
      road(1.5, 'truck', 2, 3, { gap: 3.5 }),
      road(1.9, CARS, 1.25, 3, { gap: 4.6 }),
      road(2.3, CARS, 1.25, 3, { gap: 5.5 }),
      road(3, 'racer', 1, 2, { gap: 8 }),
      park,
      road(-3, 'racer', 1, 2, { gap: 8 }),
      road(-2.3, CARS, 1.25, 3, { gap: 5.5 }),
      road(-1.9, CARS, 1.25, 3, { gap: 4.6 }),
      road(-1.5, 'truck', 2, 3, { gap: 3.5 }),
      road(-1.1, 'bus', 2.5, 3, { gap: 3 }),
      pavement,
    ],
  },
];
