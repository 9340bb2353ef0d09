// The league's or the groups' tables, the scorers and the roll of honour.
import { html, nothing } from 'lit';
import { QUALIFIERS } from '../../../games/football-sim/engine/competition/plan.js';
import type { CompetitionTable, Verdict } from '../../../games/football-sim/engine/competition/types.js';
import { classNames, note, type Content } from '../../../shell/view/widgets.js';
import { figure, heading, team, type Model } from './model.js';

const SCORERS_SHOWN = 20;

function form({ t }: Model, results: Verdict[]): Content {
  if (!results.length) return nothing;
  return html`<span class="form" role="img" aria-label=${results.map((result) => t(result)).join(', ')}>
    ${results.map((result) => html`<i class=${result}>${t(`${result}_short`)}</i>`)}
  </span>`;
}

const signed = (value: number): string => (value > 0 ? `+${value}` : `${value}`.replace('-', '−'));

function table(model: Model, { group, rows }: CompetitionTable): Content {
  const { t, career } = model;
  const line = ({
    team: name,
    place,
    played,
    won,
    drawn,
    lost,
    goalsFor,
    goalsAgainst,
    points,
    form: results,
  }: (typeof rows)[number]) => {
    const isOwn = name === career.saved.club;
    return html`<tr class=${classNames({ mine: isOwn, top: place <= (group ? QUALIFIERS : 1) })} ?data-current=${isOwn}>
      ${figure(place, 'place')}
      <th scope="row">${team(model, name)}</th>
      ${figure(played)}${[won, drawn, lost].map((count) => figure(count, 'roomy'))}${[goalsFor, goalsAgainst].map((goals) => figure(goals, 'wide'))}
      ${figure(signed(goalsFor - goalsAgainst))}${figure(points, 'strong')}
      <td>${form(model, results)}</td>
    </tr>`;
  };
  return html`<table part="table">
    <caption class=${group ? '' : 'unseen'}>
      ${group ? t('group', { group }) : t('tab_table')}
    </caption>
    <thead>
      <tr>
        ${heading(t, 'place', 'place')}
        <th scope="col" class="name">${t('club')}</th>
        ${heading(t, 'played')}${['won', 'drawn', 'lost'].map((key) => heading(t, key, 'roomy'))}
        ${['goals_for', 'goals_against'].map((key) => heading(t, key, 'wide'))}${heading(t, 'difference', 'difference')}${heading(t, 'points')}
        <th scope="col" class="recent">${t('form')}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(line)}
    </tbody>
  </table>`;
}

export function tables(model: Model): Content {
  const { state } = model.career;
  return [
    state.tables.map((each) => table(model, each)),
    state.bracket.length ? note(model.t('two_go_through')) : nothing,
  ];
}

export function scorers(model: Model): Content {
  const { t, career } = model;
  const { scorers: all, matches } = career.state;
  const partial = matches.some(({ source }) => source === 'given') ? note(t('scorers_partial')) : nothing;
  if (!all.length) return [note(t('no_goals')), partial];
  const line = ({ player, team: name, goals }: (typeof all)[number]) =>
    html`<tr class=${name === career.saved.club ? 'mine' : ''}>
      ${figure(1 + all.findIndex((other) => other.goals === goals), 'place')}
      <th scope="row" class="clipped" translate="no" .textContent=${player}></th>
      <td>${team(model, name)}</td>
      ${figure(goals, 'strong')}
    </tr>`;
  return html`<table part="scorers">
      <caption class="unseen">
        ${t('tab_scorers')}
      </caption>
      <thead>
        <tr>
          ${heading(t, 'place', 'place')}
          <th scope="col" class="name">${t('player')}</th>
          <th scope="col" class="name">${t('club')}</th>
          <th scope="col" class="word">${t('goals')}</th>
        </tr>
      </thead>
      <tbody>
        ${all.slice(0, SCORERS_SHOWN).map(line)}
      </tbody>
    </table>
    ${partial}`;
}

export function honours(model: Model): Content {
  const { t, career } = model;
  return html`<ol class="honours" part="honours" reversed>
    ${[...career.state.honours]
      .reverse()
      .map(
        ({ season, champion, runnerUp, topScorer }) =>
          html`<li>
            <small>${t('season', { season })}</small>${team(model, champion)}
            ${note(t('runner_up_is', { team: runnerUp }))}
            ${topScorer ? note(t('top_scorer_is', { ...topScorer, count: topScorer.goals })) : nothing}
          </li>`,
      )}
  </ol>`;
}
