// What a board adds to its game's own screens, since on a phone the board is out of sight.
import { html, nothing, svg } from 'lit';
import type { Ending } from '../../../shell/kernel/session/Recorder.js';
import { clockText, type Translate } from '../../../shell/kernel/texts/text.js';
import type { Content } from '../../../shell/view/widgets.js';
import type { GameShell } from '../../GameLink.js';
import type { Day, Spread } from '../service/api.js';
import type { Board } from '../service/Board.js';
import { noticeText, resultNotice } from './notices.js';

const BAR = { step: 7, width: 5, height: 22, least: 2 };
const CHART_STYLE = 'margin-left:8px;vertical-align:bottom';

/** Puts a line after the screen's own, next to the button that it is about. */
const BESIDE_BUTTON_STYLE = 'order:1';

const NOTICED_MS = 1000;

const noticeLine = (text: string, style = ''): Content =>
  html`<p class="note" part="notice-line" .style=${style} .textContent=${text}></p>`;

const isTimed = (day?: Day) => day?.timeBreaksTies || day?.rankBy === 'time';

/** The sentence beside it says what it shows. */
function spreadChart({ bars = [], ownBar }: Spread): Content {
  const tallest = Math.max(...bars);
  const drawBar = (count: number, i: number) => {
    const height = Math.max(BAR.least, (count / tallest) * BAR.height);
    const isOwn = i === ownBar;
    return svg`<rect x=${i * BAR.step} y=${BAR.height - height} width=${BAR.width} height=${height} rx="1"
      fill=${isOwn ? 'var(--_accent)' : 'currentColor'} opacity=${isOwn ? 1 : 0.35} />`;
  };
  return html`<svg width=${bars.length * BAR.step} height=${BAR.height} aria-hidden="true" .style=${CHART_STYLE}>
    ${bars.map(drawBar)}
  </svg>`;
}

/** Nothing unless the board goes by time, and shows another than the game does. */
function timeWithPauses(t: Translate, board: Board, { result }: Ending): string | undefined {
  const own = board.ownRowOn(result.seed);
  if (!own || !isTimed(board.today) || own.timeMs - result.durationMs < NOTICED_MS) return undefined;
  return t('board_time_with_pauses', { time: clockText(own.timeMs) });
}

/** Takes the place of the game's line that the run counts for the leaderboard. */
export function standingLine(t: Translate, board: Board, ending: Ending): Content {
  const notice = ending.result.board === 'ticket' && resultNotice(board, ending);
  if (!notice) return undefined;
  const { spread, today } = board;
  // Being ahead of nobody is nothing to be told.
  const ahead = notice.place && spread?.date === ending.result.seed && spread.ahead;
  const share = ahead && t(today?.rankBy === 'time' ? 'board_faster' : 'board_ahead', { percent: ahead });
  const words = [noticeText(t, notice), notice.place && timeWithPauses(t, board, ending), share];
  const tone = notice.tone === 'warning' ? 'color:var(--_warning)' : '';
  return html`<p class="note" part="standing" role="status" .style=${tone}>
    <span .textContent=${words.filter(Boolean).join(' ')}></span>${share ? spreadChart(spread) : nothing}
  </p>`;
}

/** The game's own clock stops in a pause, and the board's does not. */
export function pauseLine(t: Translate, { today }: Board, { session }: GameShell): Content {
  if (!isTimed(today) || session.played?.standing.board !== 'ranked') return nothing;
  return noticeLine(t('board_clock_runs'));
}

/** Says why a day that is new to this browser is unranked: the player had their try on another device. */
export function elsewhereLine(t: Translate, board: Board, { launcher, calendar }: GameShell): Content {
  const isUnexplained = launcher.standing?.board === 'spent' && launcher.standing.kind === 'first';
  if (!isUnexplained || board.stateOn(calendar.today) !== 'finished') return nothing;
  return noticeLine(t('board_already_ranked'));
}

/** Until the player has begun a ranked run. */
export function publicLine(t: Translate, board: Board, { launcher }: GameShell): Content {
  const isFirst = launcher.standing?.board === 'ranked' && !board.client.entries.all.some(({ run }) => run);
  if (!isFirst) return nothing;
  return noticeLine(t('board_public'), BESIDE_BUTTON_STYLE);
}
