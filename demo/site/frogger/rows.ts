// Changes to a board's rows. Each edits the copy that it is given.
import type { FroggerBoard, FroggerLane, FroggerRow } from 'arcade-elements/lane-frogger/engine';
import { isRecord } from '../json.js';

export const ROW_KINDS = ['road', 'river', 'rail', 'street', 'ice', 'tide', 'safe'] as const;
export type RowKind = (typeof ROW_KINDS)[number];
export type LaneKind = Exclude<RowKind, 'safe'>;

/** The kinds that the game has art for. */
export const PIECES = {
  road: ['car', 'taxi', 'racer', 'truck', 'bus', 'bulldozer', 'bike', 'forklift', 'plough', 'sledge', 'wagon'],
  river: ['log', 'raft', 'lily-pad', 'turtle', 'turtle-pair', 'boat', 'barge'],
  rail: ['train', 'freight'],
  street: ['car', 'taxi', 'truck', 'bus'],
  ice: ['floe', 'raft'],
  tide: ['boat', 'barge', 'log', 'raft'],
};

/** Whether its pieces are a footing. */
export const isWater = (kind: RowKind): boolean => kind === 'river' || kind === 'ice' || kind === 'tide';

/** Neighbouring rows run opposite ways. */
export function newLane(kind: LaneKind, index: number): FroggerLane {
  const direction = index % 2 ? 'left' : 'right';
  const piecesOf = (length: number) => [{ kind: PIECES[kind][0], length }];
  if (kind === 'rail') return { direction, speed: 10, pieces: piecesOf(8) };
  if (kind === 'street') return { direction, speed: 3, pieces: piecesOf(1.25) };
  return { direction, speed: 1, pieces: piecesOf(isWater(kind) ? 3 : 1), count: 3, gap: 2 };
}

export const newRow = (kind: RowKind, index: number): FroggerRow =>
  kind === 'safe' ? { kind } : { kind, lane: newLane(kind, index) };

export const laneId = (row: FroggerRow, index: number): string =>
  ('lane' in row && row.lane.id) || `${row.kind}-${index}`;

/** Overlays and the escort name their rows by number, so they follow a row that moves, and go with one that goes. */
export function rearrange(board: FroggerBoard, change: (rows: FroggerRow[]) => void): void {
  const before = [...board.rows];
  const seat = before.find((row, index) => laneId(row, index) === board.lady?.lane);
  change(board.rows);
  const { rows, hazards, lady } = board;
  board.hazards = hazards
    ?.map((overlay) => ({ ...overlay, row: rows.indexOf(before[overlay.row]) }))
    .filter(({ row }) => row >= 0);
  if (seat && lady) board.lady = rows.includes(seat) ? { ...lady, lane: laneId(seat, rows.indexOf(seat)) } : undefined;
}

const isListOfRecords = (list: unknown): list is Record<string, unknown>[] =>
  Array.isArray(list) && list.every(isRecord);

const isRowShaped = ({ kind, lane, bays }: Record<string, unknown>, index: number, { length }: unknown[]) =>
  index === length - 1
    ? kind === 'home' && Array.isArray(bays)
    : (kind === 'safe' && !lane) ||
      (Object.hasOwn(PIECES, `${kind}`) && isRecord(lane) && isListOfRecords(lane.pieces));

/** Whether it has a board's shape, whatever rules it breaks. */
export const isBoardShaped = (raw: unknown): raw is FroggerBoard =>
  isRecord(raw) &&
  isListOfRecords(raw.hazards ?? []) &&
  isListOfRecords(raw.rows) &&
  raw.rows.length > 1 &&
  raw.rows.every(isRowShaped);
