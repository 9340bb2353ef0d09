// A course's pieces by row, and the one way to sample them. Collision, carrying, the planner and drawing all read it.
import { own } from '../../../core/json.js';
import type { FroggerKind } from './boardTypes.js';
import { phaseOf, placeOf, speedOf, type Lane, type LaneItem } from './lanes.js';
import type { FroggerDefinition, FroggerObject } from './types.js';

export const LANE_LISTS = ['road', 'river', 'hazards'] as const;
const ROLES = { road: 'vehicle', river: 'platform', hazards: 'hazard' } as const;

export interface Piece {
  lane: Lane;
  item: LaneItem;
  row: number;
  role: FroggerObject['role'];
  parts: number;
  /** Its cycle opens its mouth, and never takes it under. */
  jaws: boolean;
  /** Its body does no harm, and is a footing on a river. */
  rideable: boolean;
  /** The part that bites, in cells from the left edge. The two are equal without one. */
  mouthFrom: number;
  mouthTo: number;
}

export interface Track {
  course: FroggerDefinition;
  /** The number of the course's first row: 0, except on an endless road. */
  first: number;
  /** Each row's pieces, lane by lane, with overlays last. */
  rows: Piece[][];
  /** The piece that the escort rides. */
  seat?: Piece;
}

/** A kind's entry, if the table has one of its own: `constructor` is a fine name for a truck. */
export const froggerKind = (kinds: Record<string, FroggerKind>, kind: string): FroggerKind | undefined =>
  own(kinds, kind);

export const firstRowOf = ({ endless }: FroggerDefinition): number => endless?.firstRow ?? 0;

export const rowOf = (course: FroggerDefinition, row: number) => course.rows[row - firstRowOf(course)];

function pieceOf({ kinds }: FroggerDefinition, lane: Lane, item: LaneItem, row: number, role: Piece['role']): Piece {
  const { parts = 1, cycle, ride = false, mouth } = froggerKind(kinds, item.kind) ?? {};
  const mouthLength = Math.min(mouth?.length ?? 0, item.length);
  const leftEnd = lane.direction === 'left' ? 'front' : 'back';
  const mouthFrom = mouth?.end === 'left' || mouth?.end === leftEnd ? 0 : item.length - mouthLength;
  const rideable = role === 'platform' || (role === 'hazard' && ride);
  return {
    lane,
    item,
    row,
    role,
    parts,
    jaws: cycle === 'jaws',
    rideable,
    mouthFrom,
    mouthTo: mouthFrom + mouthLength,
  };
}

function buildTrack(course: FroggerDefinition): Track {
  const track: Track = { course, first: firstRowOf(course), rows: course.rows.map(() => []) };
  for (const list of LANE_LISTS) {
    for (const { row, lane: id } of course[list]) {
      const lane = course.field.lanes.find((other) => other.id === id)!;
      for (const item of lane.items) {
        const piece = pieceOf(course, lane, item, row, ROLES[list]);
        track.rows[row - track.first].push(piece);
        if (list === 'river' && id === course.lady?.lane && item.id === course.lady.item) track.seat = piece;
      }
    }
  }
  return track;
}

const tracks = new WeakMap<FroggerDefinition, Track>();

/** Cached for each course, which must therefore never be changed in place. */
export function trackOf(course: FroggerDefinition): Track {
  let track = tracks.get(course);
  if (!track) {
    track = buildTrack(course);
    tracks.set(course, track);
  }
  return track;
}

export const leftOf = ({ lane, item }: Piece, { field }: FroggerDefinition, time: number): number =>
  placeOf(lane, item, field.width, time);

function speedInTraffic(piece: Piece, course: FroggerDefinition, time: number): number {
  const speed = (leftOf(piece, course, time + 1) - leftOf(piece, course, time)) * 1000;
  const cameRound = Math.abs(speed) > Math.abs(piece.lane.speed);
  return cameRound ? piece.lane.speed : speed;
}

export function objectOf(piece: Piece, course: FroggerDefinition, time: number): FroggerObject {
  const { lane, item, row, role, parts } = piece;
  const x = leftOf(piece, course, time);
  const cycle = item.cycle && { cycle: { ...item.cycle } };
  const { halt, ...fields } = item;
  const speed = halt ? speedInTraffic(piece, course, time) : speedOf(lane, time, 1);
  return { ...fields, ...cycle, x, lane: lane.id, row, phase: phaseOf(item, time), speed, role, parts };
}
