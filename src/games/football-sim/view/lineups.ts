// The team sheets: each side's formation, and what has happened to each of its players.
import { html, nothing } from 'lit';
import { lerp } from '../../../core/math.js';
import type { Content, Shell, Translate } from '../../../shell/index.js';
import type { FootballTypes, Side, Sim } from '../engine/simTypes.js';
import { linesOf, placesOf } from '../engine/teams/formation.js';
import type { MatchEvent, PlayerSheet } from '../engine/types.js';
import { numberedDisc, plan } from './charts.js';
import { minuteText } from '../broadcast/commentary.js';
import { kitStyle } from './palette.js';
import { badge } from './badge.js';

type Mark = 'goal' | 'own_goal' | 'yellow' | 'red' | 'on' | 'off';

/** On a 12 by 12 grid. A red card has a corner cut off, so that it differs from a yellow in more than colour. */
const BALL = 'M6 1a5 5 0 1 0 .01 0zM6 3.5l2.4 1.7-.9 2.8h-3l-.9-2.8z';
const MARKS: Record<Mark, string> = {
  goal: BALL,
  own_goal: BALL,
  yellow: 'M2.5 1h7v10h-7z',
  red: 'M2.5 1h4l3 3v7h-7z',
  on: 'M6 2l5 8H1z',
  off: 'M6 10l5-8H1z',
};

/** Where the keeper and the back and front lines stand on the plan, and how wide, as shares of the pitch. */
const KEEPER_X = -0.44;
const BACK_X = -0.26;
const FRONT_X = 0.34;
const WING_Y = 0.38;

/** Rules 1 give no numbers, so there a name has to do. */
const isPlayer = (sheet: PlayerSheet, name?: string | null, number = sheet.number) =>
  name === sheet.name && number === sheet.number;

function markFor(side: Side, sheet: PlayerSheet, event: MatchEvent): Mark | undefined {
  const { kind, team, how, card } = event;
  const own = how === 'own-goal' ? team !== side.id : team === side.id;
  if (!own) return undefined;
  if (kind === 'substitution' && isPlayer(sheet, event.replaces, event.replacesNumber)) return 'off';
  if (!isPlayer(sheet, event.player, event.number)) return undefined;
  if (kind === 'goal') return how === 'own-goal' ? 'own_goal' : 'goal';
  return kind === 'substitution' ? 'on' : card;
}

function playerRow(t: Translate, sim: Sim, side: Side, sheet: PlayerSheet): Content {
  const marks = sim.events.map((event) => {
    const mark = markFor(side, sheet, event);
    if (!mark) return nothing;
    return html`<span class="note"
      ><svg class=${mark} viewBox="0 0 12 12" role="img" aria-label=${t(`sheet_${mark}`)}><path d=${MARKS[mark]} /></svg
      >${minuteText(event)}${mark === 'own_goal' ? ` ${t('mark_own_goal')}` : ''}</span
    >`;
  });
  return html`<li><b>${sheet.number}</b> <span translate="no">${sheet.name}</span> ${marks}</li>`;
}

function teamSheet(game: Shell<FootballTypes>, sim: Sim, side: Side): Content {
  const { t } = game;
  const { pitch } = sim;
  const { formation, players } = side.team;
  const places = placesOf(linesOf(formation));
  const discs = places.map(({ job, depth, lane }, i) => {
    const x = job === 'keeper' ? KEEPER_X : lerp(BACK_X, FRONT_X, depth);
    return numberedDisc(pitch, x * pitch.length, lane * WING_Y * pitch.width, players[i].number);
  });
  const list = (sheets: PlayerSheet[]) =>
    html`<ul>
      ${sheets.map((sheet) => playerRow(t, sim, side, sheet))}
    </ul>`;
  const bench = players.slice(places.length);
  return html`<div class="sheet" .style=${kitStyle(side)}>
    ${badge(game, sim, side)}
    <div class="note" translate="no">${formation}</div>
    ${plan(pitch, formation, discs)}${list(players.slice(0, places.length))}
    ${
      bench.length
        ? html`<h3>${t('substitutes')}</h3>
            ${list(bench)}`
        : nothing
    }
  </div>`;
}

export const lineups = (game: Shell<FootballTypes>, sim: Sim): Content =>
  html`<div class="sides" part="lineups">${sim.sides.map((side) => teamSheet(game, sim, side))}</div>`;
