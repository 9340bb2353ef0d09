// Reads a board's rows.
import type { FroggerBoard, FroggerLane, FroggerMovingRow } from './boardTypes.js';

/** What each kind of row is to a frog. */
export const GROUND = {
  safe: 'safe',
  road: 'road',
  river: 'river',
  home: 'home',
  rail: 'road',
  street: 'road',
  ice: 'river',
  tide: 'river',
} as const;

export interface PlacedLane {
  id: string;
  row: number;
  /** The layout's list that it belongs in. */
  role: 'road' | 'river' | 'hazards';
  from?: number;
  lane: FroggerLane;
  /** The row that it is the lane of, unless it is an overlay. */
  owner?: FroggerMovingRow;
}

/** The rows' lanes from the bottom up, then the overlays. */
export const lanesOf = ({ rows, hazards = [] }: Pick<FroggerBoard, 'rows' | 'hazards'>): PlacedLane[] => [
  ...rows.flatMap((owner, row) => {
    if (!('lane' in owner)) return [];
    return { id: owner.lane.id ?? `${owner.kind}-${row}`, row, role: GROUND[owner.kind], lane: owner.lane, owner };
  }),
  ...hazards.map((entry, i) => ({ ...entry, id: entry.lane.id ?? `hazard-${i + 1}`, role: 'hazards' as const })),
];
