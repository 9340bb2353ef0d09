import type { RunInfo } from '../storage/runInfo.js';

/** Names a daily whose seed is a server's secret. */
export interface RankedDaily {
  date: string;
  table: string;
}

export const isRankedDaily = (course: object): course is RankedDaily => 'date' in course;

/** Whether a run is that daily, played on its own day. */
export const isPlayOf = ({ date, table }: RankedDaily, info: RunInfo | undefined): boolean =>
  info?.seed === date && info.table === table && info.daily && !info.late;
