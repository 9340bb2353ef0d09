// The fixtures and results of a round, and the sheet of one match.
import { html, nothing } from 'lit';
import type { CompetitionMatch } from '../../../games/football-sim/engine/competition/types.js';
import type { TeamId } from '../../../games/football-sim/engine/types.js';
import { button, chooser, ICONS, icon, note, type Content } from '../../../shell/view/widgets.js';
import { absentees, progress, versus, ways } from './card.js';
import { team, type Model } from './model.js';
import { involves, roundName, scoreText, settledText } from './words.js';

const ARROWS = { previous: 'M15 5l-7 7 7 7', next: 'M9 5l7 7-7 7' };

function line(model: Model, match: CompetitionMatch): Content {
  const { t, career, open } = model;
  const { id, home, away, score } = match;
  const settled = settledText(t, match);
  return html`<li>
    <button
      type="button"
      class="fixture ${involves(match, career.saved.club) ? 'mine' : ''}"
      part="fixture"
      @click=${() => open([id])}
    >
      ${team(model, home)}<b translate="no" .textContent=${score ? scoreText(score) : t('v')}></b>${team(model, away)}
      ${settled ? html`<small .textContent=${settled}></small>` : nothing}
    </button>
  </li>`;
}

export function roundList(model: Model, round: number, show: (round: number) => void): Content {
  const { t, career } = model;
  const { matches, rounds } = career.state;
  const own = matches.filter((match) => match.round === round);
  const groups = [...new Set(own.map(({ group }) => group))];
  function arrow(way: keyof typeof ARROWS, target: number): Content {
    const isEnd = target < 1 || target > rounds;
    // A button that is disabled outright would drop the focus at the last round.
    return html`<button
      type="button"
      class="icon"
      part="button ${way}-button"
      aria-label=${t(`${way}_round`)}
      aria-disabled=${isEnd}
      @click=${() => isEnd || show(target)}
    >
      ${icon(ARROWS[way])}
    </button>`;
  }
  return html`<div class="pager">
      ${arrow('previous', round - 1)}
      <h3 aria-live="polite" .textContent=${roundName(t, own[0])}></h3>
      ${arrow('next', round + 1)}
    </div>
    ${groups.map(
      (group) =>
        html`${group ? html`<h4>${t('group', { group })}</h4>` : nothing}
          <ul class="fixtures">
            ${own.filter((match) => match.group === group).map((match) => line(model, match))}
          </ul>`,
    )}`;
}

function goals({ t }: Model, match: CompetitionMatch): Content {
  const list = (side: TeamId) =>
    html`<ul aria-label=${match[side]!}>
      ${match.goals
        .filter((goal) => goal.team === side)
        .map(
          ({ player, minute, ownGoal }) =>
            html`<li>${player ?? t('stand_in')} ${minute}′${ownGoal ? ` (${t('own_goal')})` : ''}</li>`,
        )}
    </ul>`;
  return match.goals.length ? html`<div class="goals">${list('home')}${list('away')}</div>` : nothing;
}

function replayWay({ t, career, matchday }: Model, match: CompetitionMatch): Content {
  const { id, source } = match;
  if (source === 'given') return note(t('result_given'));
  if (source === 'person' && !career.saved.logs.some((log) => log.id === id)) return note(t('replay_dropped'));
  const watch = () => matchday.watch(career, id);
  return html`<div class="ways">
    ${button(t('watch_match'), watch, { look: 'primary', icon: ICONS.play, part: 'replay-button' })}
  </div>`;
}

/** `side` is the one that a visitor who follows them all would take. */
export function matchSheet(
  model: Model,
  match: CompetitionMatch,
  side: TeamId,
  onSide: (side: TeamId) => void,
): Content {
  const { t, career, matchday } = model;
  const { club, live } = career.saved;
  const isDue = career.isDue(match.id);
  const settled = settledText(t, match);
  function actions(): Content {
    if (matchday.work) return progress(model, matchday.work);
    if (match.score) return replayWay(model, match);
    if (!isDue) return note(t('not_yet'));
    if (club)
      return ways(
        model,
        match.id,
        (['home', 'away'] as const).find((id) => match[id] === club),
      );
    const sides = [
      ['home', match.home!],
      ['away', match.away!],
    ] as const;
    return [live ? nothing : chooser<TeamId>(t('your_side'), sides, side, onSide), ways(model, match.id, side)];
  }
  return html`<section class="report" part="match">
    ${match.leg ? html`<h3 class="note">${roundName(t, match)}</h3>` : nothing}${versus(model, match)}${settled ? note(settled) : nothing}
    ${goals(model, match)}${isDue ? absentees(model, match) : nothing}${actions()}
  </section>`;
}
