// The card above the tabs, which has what comes next.
import { html, nothing } from 'lit';
import type { CompetitionMatch } from '../../../games/football-sim/engine/competition/types.js';
import type { TeamId } from '../../../games/football-sim/engine/types.js';
import { confetti } from '../../../shell/view/confetti.js';
import { button, note, type Content } from '../../../shell/view/widgets.js';
import type { Way, Work } from '../play/Matchday.js';
import { emblem, team, type Model } from './model.js';
import { exitText, fateText, finishText, firstLegText, involves, lastMatchOf, matchText, scoreText } from './words.js';

const TROPHY = html`<svg class="trophy" viewBox="0 0 64 64" aria-hidden="true">
  <path d="M17 12H7q-1 17 14 20M47 12h10q1 17-14 20" fill="none" stroke="currentColor" stroke-width="3.5" />
  <path d="M16 5h32v14q0 17-13 21v7q7 1 8 6H21q1-5 8-6v-7Q16 36 16 19zM17 55h30v6H17z" fill="currentColor" />
  <path d="m32 12 2.6 5.4 5.9.8-4.3 4.1 1 5.9-5.2-2.8-5.2 2.8 1-5.9-4.3-4.1 5.9-.8z" fill="#fff" opacity=".85" />
</svg>`;

const row = (...buttons: Content[]): Content => html`<div class="ways">${buttons}</div>`;

export const versus = (model: Model, { home, away, score }: CompetitionMatch): Content =>
  html`<p class="versus">
    ${team(model, home)}<b translate="no" .textContent=${score ? scoreText(score) : model.t('v')}></b
    >${team(model, away)}
  </p>`;

/** Those who miss a match that is due. */
export function absentees({ t, career }: Model, match: CompetitionMatch): Content {
  const lines = [match.home, match.away].flatMap((club) => {
    const out = career.state.absences.filter((absence) => absence.team === club);
    const players = out.map(({ player, reason, matches }) => t(reason, { player, count: matches })).join(', ');
    return out.length ? t('without', { team: club!, players }) : [];
  });
  return lines.length ? note(lines.join(' '), 'absences') : nothing;
}

/** The ways to settle a match that is due. Without a `side`, it is not the visitor's to play. */
export function ways(model: Model, id: number, side?: TeamId): Content {
  const { t, career, matchday } = model;
  const close = (work: () => void) => () => {
    model.open();
    work();
  };
  const takeResult = close(() => matchday.takeResult(career, id));
  if (career.saved.live?.id === id) {
    return row(
      button(
        t('continue'),
        close(() => matchday.resume(career)),
        { look: 'primary', part: 'continue-button' },
      ),
      button(t('finish_without_me'), takeResult, { part: 'result-button' }),
    );
  }
  if (career.saved.live) return note(t('other_match_first'));
  const way = (name: Way, look = '') =>
    button(
      t(name),
      close(() => matchday.kickOff(career, id, name, side ?? 'home')),
      { look, part: `${name}-button` },
    );
  return row(
    side && [way('play', 'primary'), way('manage')],
    way('watch'),
    button(t('take_result'), takeResult, { part: 'result-button' }),
  );
}

export function progress({ t, matchday }: Model, work: Work): Content {
  if (work.kind === 'opening')
    return html`<div class="work">
      <p role="status">${t('opening')}</p>
      <progress part="progress" aria-label=${t('opening')}></progress>
    </div>`;
  const { done, total } = work;
  const text = t('simulating', { match: Math.min(total, Math.floor(done) + 1), total });
  return html`<div class="work">
    <p .textContent=${text}></p>
    <progress part="progress" aria-label=${text} max=${total} .value=${done}></progress>
    ${button(t('cancel'), () => matchday.cancel(), { part: 'cancel-button' })}
  </div>`;
}

function finish(model: Model): Content {
  const { t, career } = model;
  const { state, saved } = career;
  const { champion, runnerUp, topScorer } = state.honours.at(-1)!;
  const isOurs = !saved.club || saved.club === champion;
  const scorer = topScorer && t('top_scorer_is', { ...topScorer, count: topScorer.goals });
  return html`${isOurs ? confetti() : nothing}
    <div class="finish" part="finish">
      ${TROPHY}
      <div>
        <small>${t('champions')}</small>
        <h3 translate="no" .textContent=${champion}></h3>
        ${note(t('runner_up_is', { team: runnerUp }))}${scorer ? note(scorer) : nothing}
      </div>
      ${emblem(model, champion)}
    </div>
    ${saved.club ? html`<p class="fate" .textContent=${finishText(t, state, saved.club)}></p>` : nothing}
    ${row(button(t('next_season'), () => career.nextSeason(), { look: 'primary', part: 'next-season-button' }))}`;
}

function lastResult({ t, career: { state, saved } }: Model): Content {
  const last = lastMatchOf(state, saved.club);
  const exit = exitText(t, state, saved.club);
  if (!last) return nothing;
  const line = [
    `${t('last_result', { result: matchText(t, last) })}.`,
    !exit && fateText(t, state, saved.club, last.id),
  ];
  return html`${exit ? html`<p class="fate out" .textContent=${exit}></p>` : nothing}${note(line.filter(Boolean).join(' '), 'last-result')}`;
}

function nextMatch(model: Model, match: CompetitionMatch): Content {
  const { t, career } = model;
  const line = [career.saved.live && t('in_progress'), firstLegText(t, career.state, match)]
    .filter(Boolean)
    .join(' · ');
  return [
    versus(model, match),
    line ? html`<p class="fate" .textContent=${line}></p>` : nothing,
    absentees(model, match),
  ];
}

function roundWays({ t, career, matchday, open }: Model): Content {
  const { state, saved } = career;
  const isFree = !saved.club || !!exitText(t, state, saved.club);
  const hasPlayed = state.matches.some((match) => match.round === state.round && involves(match, saved.club));
  return html`${isFree || hasPlayed ? nothing : html`<p class="fate">${t('no_match')}</p>`}${saved.club ? nothing : note(t('following'))}
  ${row(
    button(t(hasPlayed ? 'finish_round' : 'play_round'), () => matchday.playRound(career), {
      look: 'primary',
      part: 'round-button',
    }),
    isFree && state.round! < state.rounds
      ? button(t('play_to_end'), () => matchday.playToEnd(career), { part: 'end-button' })
      : nothing,
    saved.club ? nothing : button(t('pick_club'), () => open('clubs'), { part: 'clubs-button' }),
  )}`;
}

function content(model: Model): Content {
  const { t, career, matchday, open } = model;
  const { state, saved } = career;
  const busy = matchday.work && progress(model, matchday.work);
  if (state.champion) return busy ?? finish(model);
  if (saved.club === undefined && !saved.live && !saved.progress.results) {
    const pick = button(t('pick_club'), () => open('clubs'), { look: 'primary', part: 'clubs-button' });
    const follow = button(t('follow_all'), () => career.choose(null), { part: 'follow-button' });
    return html`<p class="fate">${t('invitation')}</p>
      ${busy ?? row(pick, follow)}`;
  }
  const own = state.matches.find((match) => match.round === state.round && !match.score && involves(match, saved.club));
  const match = saved.live ? state.matches[saved.live.id] : own;
  if (!match) return [lastResult(model), busy ?? roundWays(model)];
  return [
    nextMatch(model, match),
    busy ?? ways(model, match.id, match.home === saved.club ? 'home' : 'away'),
    lastResult(model),
  ];
}

/** The buttons change under the pointer, so the second click of a double one would press something else. */
const SINGLE_CLICKS = {
  capture: true,
  handleEvent: (event: MouseEvent) => event.detail > 1 && event.stopPropagation(),
};

export function card(model: Model): Content {
  const { t, matchday } = model;
  return html`<section class="next" part="next" tabindex="-1" aria-label=${t('next')} @click=${SINGLE_CLICKS}>
    ${content(model)}${matchday.notice ? html`<p class="error" role="alert">${t(matchday.notice)}</p>` : nothing}
  </section>`;
}
