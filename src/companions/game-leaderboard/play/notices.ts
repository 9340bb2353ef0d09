// What the player is told of their ranking. All of it is read from the run's standing, so the game never disagrees.
import type { Ending } from '../../../shell/kernel/session/Recorder.js';
import { snake, type Translate } from '../../../shell/kernel/texts/text.js';
import type { GameShell } from '../../GameLink.js';
import type { TryState } from '../service/api.js';
import type { Board } from '../service/Board.js';
import type { Entry } from '../service/Entries.js';
import { firstIdOf } from './RankedRun.js';

export interface Notice {
  key: string;
  tone?: 'good' | 'warning';
  place?: number;
}

const warning = (key: string): Notice => ({ key, tone: 'warning' });
const refused = (code: string) => warning(`board_${snake(code)}`);

/** A refusal that is newer than this script has no text of its own. */
export function noticeText(t: Translate, { key, place = 0 }: Notice): string {
  const text = t(key, { place });
  return text === key ? t('board_unranked') : text;
}

const SPENT: Record<TryState, Notice> = {
  open: warning('board_unranked'),
  started: warning('board_unranked'),
  finished: { key: 'board_already_ranked' },
  forfeited: warning('board_forfeited'),
  deleted: warning('board_ticket_deleted'),
};

/** The place is among everybody, which needs saying beside a league's table. */
const placed = ({ leagues }: Board, place: number | null): Notice =>
  place
    ? { key: leagues.chosen ? 'board_placed_overall' : 'board_placed', tone: 'good', place }
    : warning('board_hidden');

/** What has become of a run that was handed in. */
function fateOf(board: Board, entry: Entry): Notice | undefined {
  if (entry.unsent && !board.failure) return { key: 'board_sending' };
  if (entry.unsent) return warning(board.client.account.store.isPersistent ? 'board_kept' : 'board_kept_open');
  if (entry.refusal) return refused(entry.refusal);
  if (!entry.finished) return undefined;
  const { place } = board.ownRowOn(entry.date) ?? entry;
  return place === undefined ? undefined : placed(board, place);
}

/** For the card of a result that was ranked when it ended. */
export function resultNotice(board: Board, { result }: Ending): Notice | undefined {
  const entry = board.client.entries.ofRun(firstIdOf({ id: result.run, continues: result.continues }));
  const isDeleted = board.stateOn(`${result.seed}`) === 'deleted';
  return isDeleted ? SPENT.deleted : entry && fateOf(board, entry);
}

function noticeInPlay(board: Board, { session, calendar }: GameShell): Notice | undefined {
  const { played } = session;
  if (!played || played.run.ended) return undefined;
  switch (played.standing.board) {
    case 'ranked':
      return { key: 'board_ranked', tone: 'good' };
    case 'assisted':
      return warning('board_assisted');
    case 'past':
      return { key: 'board_past' };
    case 'spent':
      return SPENT[board.stateOn(played.info.daily ? `${played.info.seed}` : calendar.today)];
    default:
      return warning(board.failure?.isTemporary ? 'board_offline_run' : 'board_unranked');
  }
}

function noticeBeforePlay(board: Board, shell: GameShell): Notice {
  const { failure, today, client } = board;
  if (failure) return failure.isTemporary ? warning('board_offline') : refused(failure.code);
  if (!today) return { key: 'board_loading' };
  if (!today.signUp && !client.token) return { key: 'board_sign_up_off' };
  const { status, screen, offers, launcher } = shell;
  const hasPlayButton =
    status === 'waiting' && !screen && !offers.runToContinue && launcher.standing?.kind !== 'repeat';
  return { key: hasPlayButton ? 'board_ready' : 'board_next_ranked' };
}

/** For the board's status line. */
export function boardNotice(board: Board, shell: GameShell): Notice {
  const { calendar, session, runs } = shell;
  const { entries, holder, outbox } = board.client;
  const inPlay = noticeInPlay(board, shell);
  if (inPlay) return inPlay;
  const unsent = outbox.find((entry) => entry.unsent);
  const ofResult = session.played && session.ending && resultNotice(board, session.ending);
  if (unsent || ofResult) return ofResult || fateOf(board, unsent!)!;
  if (calendar.day && calendar.day !== calendar.today) return { key: 'board_past' };

  const date = board.today?.date ?? calendar.today;
  const entry = entries.on(date, holder);
  const own = board.ownRowOn(date);
  const state = board.stateOn(date);
  if (state === 'open') return noticeBeforePlay(board, shell);
  if (state === 'started') {
    const isHere = runs.saved.some(({ record }) => firstIdOf(record.run) === entry?.run);
    return { key: isHere ? 'board_unfinished_here' : 'board_unfinished_elsewhere' };
  }
  if (own && state === 'finished') return placed(board, own.place);
  return (entry && fateOf(board, entry)) ?? SPENT[state];
}
