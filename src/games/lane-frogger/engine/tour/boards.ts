// The tour: five boards in each of four places. The model of a person loses more frogs on each than on the last.
import type { FroggerBoard, FroggerLane, FroggerPlace, FroggerTourBoard } from '../boardTypes.js';
import { KINDS, NIMBLE_RULES } from '../modeParts.js';
import type { Design } from './design.js';
import { HARBOUR } from './harbour.js';
import { RAILWAY } from './railway.js';
import { TOWN } from './town.js';
import { WINTER } from './winter.js';

const WIDTH = 13;
const BAYS = [2.5, 4.5, 6.5, 8.5, 10.5];

const atPace = <Entry extends { lane: FroggerLane }>(entry: Entry, pace: number): Entry => ({
  ...entry,
  lane: { ...entry.lane, speed: Math.round(entry.lane.speed * pace * 100) / 100 },
});

function boardOf(place: FroggerPlace, { name, rows, hazards, pace, bays = BAYS }: Design): FroggerTourBoard {
  const board: FroggerBoard = {
    name,
    place,
    width: WIDTH,
    rows: [...rows.map((row) => ('lane' in row ? atPace(row, pace) : row)), { kind: 'home', bays }],
    kinds: KINDS,
    ...(hazards && { hazards: hazards.map((overlay) => atPace(overlay, pace)) }),
  };
  return { name, board, rules: { ...NIMBLE_RULES, levels: 1 } };
}

export const TOUR: FroggerTourBoard[] = [
  ...TOWN.map((design) => boardOf('town', design)),
  ...RAILWAY.map((design) => boardOf('railway', design)),
  ...HARBOUR.map((design) => boardOf('harbour', design)),
  ...WINTER.map((design) => boardOf('winter', design)),
];
