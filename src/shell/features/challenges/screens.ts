// What the screens show of a rival: the offer to race them, their readout in play, and the verdict afterwards.
import { html, nothing } from 'lit';
import { readDate } from '../../../core/calendar.js';
import type { GameTypes } from '../../../core/types.js';
import type { Shell } from '../../game.js';
import type { RivalResult } from '../../kernel/options/runInfo.js';
import { WEIGHT, type Action } from '../../kernel/screens/Screens.js';
import type { Ending } from '../../kernel/session/Recorder.js';
import { dateText, snake, type Translate } from '../../kernel/texts/text.js';
import { note, type Content } from '../../view/widgets.js';
import type { Invitation } from './Invitation.js';
import type { Races } from './Races.js';
import { isRankedDaily, isToWatch } from './rival.js';

const nameOf = (t: Translate, { name }: { name: string }): string => name || t('rival');

/** What sets a result apart from one that was checked and had no aid. */
const caveats = (t: Translate, { assisted }: RivalResult, verified: boolean): string =>
  `${assisted ? ` · ${t('assisted')}` : ''}${verified ? '' : ` · ${t('unverified')}`}`;

/** The challenge in the page's address. */
export function challengeOffer<G extends GameTypes>(
  shell: Shell<G>,
  invitation: Invitation<G>,
  races: Races<G>,
): Content {
  const { t, next, preferences, calendar, launcher } = shell;
  const { rival, fault } = invitation;
  if (fault) return html`<p class="error" part="challenge" role="alert">${t(`link_${snake(fault)}`)}</p>`;
  if (invitation.checking || (rival?.clip && launcher.progress !== null)) {
    return html`<label class="opening">${t('link_opening')}<progress part="progress"></progress></label>`;
  }
  if (!rival || next.error) return nothing;
  const { course, result, ghost } = rival;
  const name = nameOf(t, rival);
  let text = t('challenge', { name });
  if (isToWatch(rival)) text = t('link_watch', { result: shell.words(result).shared });
  else if (isRankedDaily(course) && !races.canRace(rival)) {
    const date = dateText(course.date, preferences.textLang, { day: 'numeric', month: 'short' });
    text = t('link_ranked', { name, date, result: shell.words(result).headline });
  }
  // The line above names the day on show, which need not be the rival's.
  const day = calendar.day && !isRankedDaily(course) && readDate(`${course.inputs.seed}`);
  if (day && day !== calendar.day) text += ` · ${t('daily_of', { date: dateText(day, preferences.textLang) })}`;
  return html`<div class="challenge" part="challenge">
    <span>${text}${caveats(t, result, !!ghost)}</span>
    ${ghost ? nothing : note(t(isRankedDaily(course) ? 'link_secret' : 'link_too_long'))}
  </div>`;
}

export function challengeAction<G extends GameTypes>(
  shell: Shell<G>,
  { rival }: Invitation<G>,
  races: Races<G>,
): Action | undefined {
  const { t, features } = shell;
  if (!rival) return undefined;
  const action = { part: 'challenge-button', weight: races.pendingChallenge ? WEIGHT.race : 0 };
  if (races.canRace(rival)) {
    return { ...action, label: t('beat', { result: races.textOf(rival.result) }), run: () => races.accept(rival) };
  }
  const watch = () => features.call('watch', rival.run!.save(), { ...rival.clip, name: rival.name }, 'player');
  return rival.run && { ...action, label: t('watch_it'), run: watch };
}

export function raceBestAction<G extends GameTypes>({ t }: Shell<G>, races: Races<G>): Action | undefined {
  const best = races.ownBest;
  return (
    best && {
      label: t('race_best'),
      part: 'race-button',
      run: () => races.race(best.record, t('your_best')),
      quiet: true,
    }
  );
}

/** Another go at a race that was not won. */
export function rematchAction<G extends GameTypes>(
  { t }: Shell<G>,
  races: Races<G>,
  { info, result }: Ending,
): Action | undefined {
  const rival = races.rivalIn(info);
  if (!rival || !races.canRace(rival) || races.verdictOf(result, races.raceIn(info)!) === 'won') return undefined;
  return { label: t('rematch'), part: 'challenge-button', run: () => races.accept(rival), weight: WEIGHT.race };
}

/** How the rival was doing at this point, and what there is to beat. */
export function ghostReadout<G extends GameTypes>(
  { t, game, session, ghost, run }: Shell<G>,
  races: Races<G>,
): Content {
  const race = !session.replay && races.raceIn(session.played?.info);
  if (!race) return nothing;
  const name = nameOf(t, race);
  const target = races.hasPassed ? t('race_passed', { name }) : t('beat', { result: races.textOf(race.result) });
  return html`<p class="ghost" part="ghost">
    <span .textContent=${name}></span>
    <span .textContent=${(ghost && game.racing?.ghostText?.(t, ghost, run!.sim)) ?? ''}></span>
    <b class=${races.hasPassed ? 'passed' : ''} .textContent=${target}></b>
  </p>`;
}

export function comparison<G extends GameTypes>({ t }: Shell<G>, races: Races<G>, { info, result }: Ending): Content {
  const race = races.raceIn(info);
  if (!race) return nothing;
  const row = (name: string, shown: RivalResult) =>
    html`<tr>
      <th scope="row">${name}</th>
      <td><b>${races.textOf(shown)}</b></td>
    </tr>`;
  return html`<div class="challenge" part="comparison">
    <b>${t(`race_${races.verdictOf(result, race)}`)}</b>
    <table>
      ${row(t('you') + caveats(t, result, true), result)}${row(nameOf(t, race) + caveats(t, race.result, race.verified), race.result)}
    </table>
  </div>`;
}
