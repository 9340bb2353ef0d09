// The manager's players: those on the pitch in their places, and the bench.
import { html, nothing } from 'lit';
import { lerp } from '../../../core/math.js';
import { classNames, type Content, type Translate } from '../../../shell/index.js';
import { substitutesOf } from '../engine/manager/benches.js';
import { linesOut } from '../engine/manager/fit.js';
import { ramp } from '../engine/match/geometry.js';
import type { Player, Side } from '../engine/match/state.js';
import type { PlayerSheet } from '../engine/types.js';
import { TIRED_STAMINA } from './observations.js';

/** Where the keeper and the front line stand, from the top, and how far out a wing is, in percent of the pitch. */
const KEEPER_TOP = 89;
const FRONT_TOP = 12;
const WING_LEFT = 39;
/** The stamina at which a bar is empty. Hardly anybody falls below it. */
const EMPTY_STAMINA = 0.25;

/** Who has been picked out, by shirt number, and what a press on a player does. */
export interface Picking {
  picked?: number;
  pick(number: number): void;
}

const marksOf = (marks: Record<string, boolean>): string[] => Object.keys(marks).filter((name) => marks[name]);

function labelOf(t: Translate, sheet: PlayerSheet, stamina = 1, marks: string[] = []): string {
  const facts = [
    `${sheet.number} ${sheet.name}`,
    t(`role_${sheet.position}`),
    t('rated', { rating: Math.round(sheet.rating) }),
    t('stamina', { percent: Math.round(stamina * 100) }),
  ];
  return [...facts, ...marks.map((mark) => t(`is_${mark}`))].join(', ');
}

function playerButton(t: Translate, side: Side, player: Player, top: number, picking: Picking): Content {
  const coming = side.pending.find(({ off }) => off === player.sheet)?.on;
  const sheet = coming ?? player.sheet;
  const marks = marksOf({
    misplaced: linesOut(sheet.position, player) > 0,
    coming: !!coming,
    booked: player.booked && !coming,
    injured: player.injured && !coming,
  });
  const stamina = coming ? 1 : player.stamina;
  const label = labelOf(t, sheet, stamina, marks);
  const { number } = player.sheet;
  return html`<button
    type="button"
    class=${classNames({ player: true, keeper: player === side.keeper })}
    title=${label}
    aria-pressed=${picking.picked === number}
    .style=${`left:${50 + player.lane * WING_LEFT}%;top:${top}%`}
    @click=${() => picking.pick(number)}
  >
    <span class="shirt" translate="no" aria-hidden="true">
      ${sheet.number}<small>${Math.round(sheet.rating)}</small>
      <span class="marks">${marks.map((mark) => html`<i class=${mark}></i>`)}</span>
    </span>
    <span class="name" translate="no" aria-hidden="true">${sheet.name}</span>
    <span
      class=${stamina < TIRED_STAMINA ? 'stamina low' : 'stamina'}
      .style=${`--fill:${ramp(stamina, EMPTY_STAMINA, 1)}`}
    ></span>
    <span class="unseen">${label}</span>
  </button>`;
}

/** The side attacks upwards, with its lines evenly apart. */
export function pitchOf(t: Translate, side: Side, picking: Picking): Content {
  const depths = [...new Set(side.squad.slice(1).map(({ depth }) => depth))].sort((a, b) => a - b);
  const topOf = (player: Player) =>
    player === side.keeper
      ? KEEPER_TOP
      : lerp(KEEPER_TOP, FRONT_TOP, (depths.indexOf(player.depth) + 1) / depths.length);
  return html`<div class="turf" part="team-sheet" role="group" aria-label=${side.formation}>
    ${side.squad.map((player) => playerButton(t, side, player, topOf(player), picking))}
  </div>`;
}

export function benchOf(t: Translate, side: Side, picking: Picking): Content {
  const substitutes = substitutesOf(side);
  if (!substitutes.length) return nothing;
  const substitute = (sheet: PlayerSheet) => {
    const label = labelOf(t, sheet);
    return html`<button
      type="button"
      title=${label}
      aria-pressed=${picking.picked === sheet.number}
      @click=${() => picking.pick(sheet.number)}
    >
      <span class="name" translate="no" aria-hidden="true">${sheet.number} ${sheet.name}</span>
      <small aria-hidden="true">${t(`short_${sheet.position}`)} ${Math.round(sheet.rating)}</small>
      <span class="unseen">${label}</span>
    </button>`;
  };
  return html`<div class="bench" part="bench" role="group" aria-label=${t('substitutes')}>
    ${substitutes.map(substitute)}
  </div>`;
}
