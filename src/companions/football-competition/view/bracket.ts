// The knockout, as columns of ties with lines from each to the next.
import { html, nothing } from 'lit';
import type { CompetitionTie } from '../../../games/football-sim/engine/competition/types.js';
import type { TeamId } from '../../../games/football-sim/engine/types.js';
import { classNames, type Content } from '../../../shell/view/widgets.js';
import { team, type Model } from './model.js';
import { involves, stageName } from './words.js';

const SIDES: TeamId[] = ['home', 'away'];

const feedersOf = ({ from }: CompetitionTie): number[] =>
  SIDES.flatMap((side) => (from[side] && 'tie' in from[side] ? from[side].tie : []));

/** Each tie's row: one of its own if no tie leads to it, and otherwise midway between those that do. */
function rowsOf(ties: CompetitionTie[]): number[] {
  const rows: number[] = [];
  let taken = 0;
  for (const feeders of ties.map(feedersOf)) {
    rows.push(feeders.length ? feeders.reduce((sum, tie) => sum + rows[tie], 0) / feeders.length : taken++);
  }
  return rows;
}

function side(model: Model, tie: CompetitionTie, id: TeamId): Content {
  const { from, score, shootOut, winner } = tie;
  const source = from[id];
  const awaited =
    source && 'group' in source ? model.t(`from_group_${source.place}`, { group: source.group }) : undefined;
  const goals = score ? `${score[id]}${shootOut ? ` (${shootOut[id]})` : ''}` : '';
  return html`<span
    class=${classNames({ side: true, winner: winner && winner === tie[id], loser: winner && winner !== tie[id] })}
    >${team(model, tie[id], awaited)}<b translate="no" .textContent=${goals}></b
  ></span>`;
}

export function bracket(model: Model): Content {
  const { t, career, open } = model;
  const { bracket: ties, matches, round } = career.state;
  const { club } = career.saved;
  const rows = rowsOf(ties);
  const inOrder = [...ties].sort((a, b) => matches[a.matches[0]].round - matches[b.matches[0]].round);
  const stages = [...new Set(inOrder.map(({ stage }) => stage))];
  const isOn = (tie: CompetitionTie) => tie.matches.some((id) => matches[id].round === round);
  const current =
    ties.find((tie) => involves(tie, club) && !tie.winner) ?? ties.find(isOn) ?? (round ? undefined : ties.at(-1));

  function box(tie: CompetitionTie, index: number): Content {
    const [first, second] = feedersOf(tie).map((feeder) => rows[feeder]);
    const looks = { fed: first !== undefined, feeds: index < ties.length - 1 };
    const isKnown = !!tie.home && !!tie.away;
    const sides = [
      side(model, tie, 'home'),
      html`<span class="unseen">${t('against')}</span>`,
      side(model, tie, 'away'),
    ];
    const look = classNames({ tie: true, mine: involves(tie, club) });
    return html`<li
      class=${classNames(looks)}
      ?data-current=${tie === current}
      .style=${`--row:${rows[index]};--span:${second - first || 0}`}
    >
      ${
        isKnown
          ? html`<button type="button" class=${look} part="tie" @click=${() => open(tie.matches)}>${sides}</button>`
          : html`<div class=${look} part="tie">${sides}</div>`
      }
    </li>`;
  }

  return html`<div class="bracket" part="bracket" .style=${`--rows:${Math.max(...rows) + 1}`}>
    ${stages.map(
      (stage) =>
        html`<div>
          <h3>${stageName(t, stage)}</h3>
          <ol aria-label=${stageName(t, stage)}>
            ${ties.map((tie, index) => (tie.stage === stage ? box(tie, index) : nothing))}
          </ol>
        </div>`,
    )}
  </div>`;
}
