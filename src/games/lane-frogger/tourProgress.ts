// The record of the tour. Every element knows its kind, so that it is exported and merged wherever the tour is not played.
import { isObject } from '../../core/json.js';
import type { RecordKind } from '../../shell/index.js';

/** The stars of a board, which may each come from another run, and its best time without help. */
export interface BoardRecord {
  cleared: boolean;
  clean: boolean;
  quick: boolean;
  bestMs?: number;
}

export interface TourRecord {
  /** By the board's number, from 1. */
  boards: Record<string, BoardRecord | undefined>;
}

export const STARS = ['cleared', 'clean', 'quick'] as const;

const isBoardRecord = (board: unknown) =>
  isObject(board) && STARS.every((star) => typeof board[star] === 'boolean') && Number.isFinite(board.bestMs ?? 0);

function better(a: BoardRecord, b = a): BoardRecord {
  const bestMs = Math.min(a.bestMs ?? Infinity, b.bestMs ?? Infinity);
  const stars = { cleared: a.cleared || b.cleared, clean: a.clean || b.clean, quick: a.quick || b.quick };
  return bestMs < Infinity ? { ...stars, bestMs } : stars;
}

export const TOUR_PROGRESS = {
  format: 1,
  isValid: ({ boards }) => isObject(boards) && Object.values(boards).every(isBoardRecord),
  merge(a: TourRecord, b: TourRecord): TourRecord {
    const all = Object.entries({ ...a.boards, ...b.boards });
    return { ...a, boards: Object.fromEntries(all.map(([level, board]) => [level, better(board!, a.boards[level])])) };
  },
} satisfies RecordKind<TourRecord>;
