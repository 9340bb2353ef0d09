import type { RunInfo } from '../options/runInfo.js';
import type { Standing } from '../page/events.js';
import type { Translate } from '../texts/text.js';

/** All that a standing depends on. A run has it from before its start, and its result keeps it. */
export type Circumstances = Pick<RunInfo, 'attempt' | 'late' | 'practice' | 'board'> & { assisted?: boolean };

function kindOf({ practice, late, attempt }: Circumstances): Standing['kind'] {
  if (practice) return 'practice';
  if (late) return 'past';
  return attempt > 1 ? 'repeat' : 'first';
}

/** The one place that says what a run counts as. */
export function standingOf(run: Circumstances): Standing {
  const kind = kindOf(run);
  const assisted = !!run.assisted || kind === 'practice';
  if (!run.board) return { kind, assisted, board: null };
  if (kind === 'past' || kind === 'practice') return { kind, assisted, board: kind };
  if (assisted) return { kind, assisted, board: 'assisted' };
  return { kind, assisted, board: run.board === 'ticket' ? 'ranked' : run.board };
}

/** Whether there is something to lose that no later run can win back: a place on a board, or a day's clean first try. */
export function isAtStake(run: Circumstances & Pick<RunInfo, 'daily'>): boolean {
  const { assisted, board } = standingOf(run);
  return board === 'ranked' || (run.daily && run.attempt === 1 && !assisted);
}

/** One line on what a run counts as. */
export function standingText(t: Translate, { kind, assisted, board }: Standing, daily: boolean): string {
  if (board === 'ranked') return t('counts_ranked');
  const counts = t(kind === 'first' && daily ? 'counts_daily' : `counts_${kind}`);
  return [counts, assisted && kind !== 'practice' && t('assisted'), board && t('unranked')].filter(Boolean).join(' · ');
}
