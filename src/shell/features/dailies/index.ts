import { html, nothing } from 'lit';
import type { GameTypes } from '../../../core/types.js';
import { timeLeft } from '../../countdown.js';
import type { Shell } from '../../game.js';
import { ORDER } from '../../kernel/screens/Screens.js';
import type { Ending } from '../../kernel/session/Recorder.js';
import { reopenResult } from '../../kernel/session/reopen.js';
import type { GameResult } from '../../kernel/store/results.js';
import { finishesDay } from '../../kernel/store/statistics.js';
import { dateText } from '../../kernel/texts/text.js';
import { scorecard, streakNote } from '../../view/late/result.js';
import { startParts } from '../../view/start.js';
import { button, card, note, type Content } from '../../view/widgets.js';
import type { Feature } from '../Features.js';
import { watchForMidnight } from './midnight.js';

/** The first result of the daily on show, if it is done: with the options on show, or else with any of the host's. */
function doneResult<G extends GameTypes>({ next, results, offers }: Shell<G>): GameResult | undefined {
  const wanted = next.infoOf();
  if (!wanted?.daily) return undefined;
  const ofDay = results.all.filter((result) => result.seed === wanted.seed && finishesDay(result));
  const isSamePuzzle = (result: GameResult) => result.table === wanted.table || result.puzzle === wanted.puzzle;
  const isHosts = (result: GameResult) =>
    offers.finished.some((kept) => kept.record.run.id === result.run && offers.suits(kept));
  return ofDay.findLast(isSamePuzzle) ?? ofDay.findLast(isHosts);
}

/** Says that this is the daily, and of which day. A past one has the way back to today. */
function dateLine<G extends GameTypes>({ t, calendar, session, preferences }: Shell<G>): Content {
  const { day, today } = calendar;
  if (!day) return nothing;
  const date = dateText(day, preferences.textLang);
  if (day === today) return html`<p class="daily" part="daily">${t('daily_of', { date })}</p>`;
  const toToday = () => {
    session.quit('player', true);
    calendar.open(today);
  };
  return html`<div class="row record-links" part="past-day">
    <b class="daily">${t('daily_of', { date })}</b>
    ${button(t('to_today'), toToday, { look: 'link', part: 'today-button' })}
  </div>`;
}

function countdown<G extends GameTypes>({ t, calendar, inputs }: Shell<G>): Content {
  if (calendar.day !== calendar.today) return nothing;
  return note(t('next_daily', timeLeft(inputs.values.seed)), 'countdown');
}

function doneScreen<G extends GameTypes>(shell: Shell<G>, done: Ending): Content {
  const { t, screens, calendar } = shell;
  const { choices, ways } = startParts(shell, done);
  const intro = screens.additionsTo('intro').map((addition) => addition());
  const isToday = calendar.day === calendar.today;
  const about = [intro, isToday ? note(t('daily_done')) : nothing, scorecard(shell, done), countdown(shell)];
  const otherWays = html`<details>
    <summary>${t('other_ways')}</summary>
    ${choices}
  </details>`;
  return card('start', t('title'), about, [ways, otherWays], '', 'done-screen');
}

const dailies: Feature = (shell, signal) => {
  const { t, page, screens, launcher, recorder, results, calendar, offers } = shell;
  page.parts.add(watchForMidnight(shell));
  const streak = () => (calendar.day && !doneResult(shell) ? streakNote(t, results.streak) : nothing);
  screens.addTo('intro', () => [dateLine(shell), streak()], signal, ORDER.first);
  screens.add('waiting', () => {
    const done = doneResult(shell);
    return done && doneScreen(shell, reopenResult(recorder, shell.replays, done));
  });
  // A daily that is done shows its result, and not a second try. Nor does a day that the player opens start by itself.
  const showsItsResult = () => !!doneResult(shell) && !offers.runToContinue;
  calendar.on('change', () => launcher.armAutostart(false), signal);
  launcher.addGate({ holdsAutostart: showsItsResult }, signal);
};

export default dailies;
