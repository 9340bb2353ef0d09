// The pictures on the statistics screen.
import { html, nothing, svg } from 'lit';
import { range } from '../../../core/math.js';
import type { Content, Translate } from '../../../shell/index.js';
import { sideOf } from '../engine/readings.js';
import type { PassNetwork, Side, Sim } from '../engine/simTypes.js';
import type { MatchEvent, Pitch } from '../engine/types.js';
import { teamName } from './names.js';
import { markings } from './markings.js';
import { kitStyle } from './palette.js';
import { XG_STYLE } from './statistics.js';

const LINE_M = 0.6;

/** A shot's mark is this wide, and wider by the root of its chance. An own goal has no chance, and is drawn as this. */
const LEAST_MARK_M = 2;
const SURE_MARK_M = 4.5;
const OWN_GOAL_XG = 0.1;

/** The pass map leaves out pairs with under this share of the passes of the busiest, whose line is this thick. */
const LEAST_LINK_SHARE = 0.15;
const THICKEST_LINK_M = 2.4;

const RACE_WIDTH = 160;
const RACE_HEIGHT = 70;
/** Room for the labels around the race. */
const RACE_MARGIN = 10;
const GOAL_DOT = 2.4;

/** A plan of the pitch, with the centre spot as its origin. */
export function plan(pitch: Pitch, label: string, marks: Content): Content {
  const { length, width, unit } = pitch;
  const lines = markings(pitch).map((places) => `M${places.join(' ')}`);
  return html`<svg
    class="plan"
    role="img"
    aria-label=${label}
    viewBox="${-length / 2} ${-width / 2} ${length} ${width}"
    stroke-width=${unit * LINE_M}
  >
    <path d=${lines.join('')} />
    ${marks}
  </svg>`;
}

/** A player on a plan. */
export const numberedDisc = ({ unit }: Pitch, x: number, y: number, number: number): Content =>
  svg`<g transform="translate(${x} ${y}) scale(${unit})"><circle r="3.6" /><text y="1.5">${number}</text></g>`;

/** Every shot, and every goal without one. Rules 1 kept no place for those, so they lie in the goal's mouth. */
function shotsOf({ events, pitch }: Sim): MatchEvent[] {
  const shots = events.filter(({ kind }) => kind === 'shot');
  const unshot = events.filter(({ kind }, i) => kind === 'goal' && events[i - 1]?.outcome !== 'goal');
  const inGoalMouth = ({ team }: MatchEvent) => ({
    x: pitch.margin + (team === 'home' ? pitch.length - SURE_MARK_M * pitch.unit : SURE_MARK_M * pitch.unit),
    y: pitch.margin + pitch.width / 2,
  });
  // Goals are drawn last, over the misses from the same place.
  return [
    ...shots.filter(({ outcome }) => outcome !== 'goal'),
    ...shots.filter(({ outcome }) => outcome === 'goal'),
    ...unshot.map((goal): MatchEvent => ({ ...inGoalMouth(goal), ...goal, outcome: 'goal' })),
  ];
}

/** Each side's shots lie in the half under its own figures, so the hosts shoot to the left. */
export function shotMap(t: Translate, sim: Sim): Content {
  const { length, width, margin, unit } = sim.pitch;
  const marks = shotsOf(sim).map(({ team, x = 0, y = 0, xg = OWN_GOAL_XG, outcome }) => {
    const size = unit * (LEAST_MARK_M + SURE_MARK_M * Math.sqrt(xg));
    return svg`<rect class=${outcome === 'goal' ? 'goal' : ''} .style=${kitStyle(sideOf(sim, team!))}
      rx=${team === 'home' ? size : 0} width=${size} height=${size}
      x=${length / 2 + margin - x - size / 2} y=${width / 2 + margin - y - size / 2} />`;
  });
  return html`<figure part="shot-map">
    ${plan(sim.pitch, t('shot_map'), marks)}
    <figcaption class="note">${t('shot_map_key')}</figcaption>
  </figure>`;
}

function networkMarks({ pitch }: Sim, side: Side, { counts, touches, sumX, sumY }: PassNetwork): Content {
  const size = touches.length;
  const places = range(size).filter((i) => touches[i]);
  const x = (i: number) => sumX[i] / touches[i];
  const y = (i: number) => sumY[i] / touches[i];
  const links = places.flatMap((i) =>
    places.filter((j) => j > i).map((j) => ({ i, j, passes: counts[i * size + j] + counts[j * size + i] })),
  );
  const most = Math.max(...links.map(({ passes }) => passes));
  return [
    links
      .filter(({ passes }) => passes > most * LEAST_LINK_SHARE)
      .map(
        ({ i, j, passes }) =>
          svg`<line x1=${x(i)} y1=${y(i)} x2=${x(j)} y2=${y(j)}
            stroke-width=${(THICKEST_LINK_M * pitch.unit * passes) / most} />`,
      ),
    places.map((i) => numberedDisc(pitch, x(i), y(i), side.team.players[i].number)),
  ];
}

/** Where each place in the team made and took its passes on average, and who passed to whom. */
export function passMap(t: Translate, sim: Sim, side: Side): Content {
  if (!side.network) return nothing;
  const label = t('pass_map', { team: teamName(t, sim, side.id) });
  return html`<figure part="pass-map" .style=${kitStyle(side)}>
    ${plan(sim.pitch, label, networkMarks(sim, side, side.network))}
    <figcaption class="note">${label} →</figcaption>
  </figure>`;
}

/** Each side's expected goals as they mounted up, with a dot for each goal. The visitors' line is dashed. */
export function xgRace(t: Translate, sim: Sim): Content {
  const minutes = Math.max(sim.definition.minutes, sim.events.at(-1)?.minute ?? 0);
  const top = Math.max(1, Math.ceil(Math.max(...sim.sides.map(({ totals }) => totals.xg))));
  const x = (minute: number) => (Math.min(minute, minutes) / minutes) * RACE_WIDTH;
  const y = (xg: number) => RACE_HEIGHT * (1 - xg / top);
  const lines = sim.sides.map((side) => {
    const goals: Content[] = [];
    let total = 0;
    let path = `M0 ${RACE_HEIGHT}`;
    for (const { kind, team, minute, xg = 0 } of sim.events) {
      if (team !== side.id) continue;
      total += xg;
      if (kind === 'shot') path += `H${x(minute)}V${y(total)}`;
      if (kind === 'goal') goals.push(svg`<circle cx=${x(minute)} cy=${y(total)} r=${GOAL_DOT} />`);
    }
    path += `H${x(Math.ceil(sim.clock / 60))}`;
    return svg`<g class=${side.id === 'away' ? 'dashed' : ''} .style=${kitStyle(side)}>
      <path class="edge" d=${path} /><path d=${path} />${goals}
    </g>`;
  });
  const totals = sim.sides.map(({ id, totals }) => `${teamName(t, sim, id)} ${t.number(totals.xg, XG_STYLE)}`);
  return html`<figure part="xg-race">
    <svg
      class="race"
      role="img"
      aria-label="${t('xg')}: ${totals.join(', ')}"
      viewBox="${-RACE_MARGIN} ${-RACE_MARGIN} ${RACE_WIDTH + 2 * RACE_MARGIN} ${RACE_HEIGHT + 2 * RACE_MARGIN}"
    >
      <path class="axes" d="M0 0V${RACE_HEIGHT}H${RACE_WIDTH}" />
      ${range(top + 1).map((xg) => svg`<text x="-5" y=${y(xg) + 2}>${xg}</text>`)}
      ${[minutes / 2, minutes].map((minute) => svg`<text x=${x(minute)} y=${RACE_HEIGHT + 8}>${minute}′</text>`)}
      ${lines}
    </svg>
    <figcaption class="note">${t('xg_race_key')}</figcaption>
  </figure>`;
}
