import type { GuardSpec, LevelQuality } from 'arcade-elements/night-ninja/engine';
import { html } from 'lit';
import { checkField, iconButton, numberField, selectField, textField } from '../widgets.js';
import { FACINGS, GUARDS, MAX_CYCLE, MAX_SIDE } from './painting.js';

const DEFAULT_PERIOD = 2;
const DEFAULT_RANGES: Record<string, string> = { blinking: '2', hound: '3' };

/** The fields of one guard. Setting one to `undefined` leaves it to its default. `fault` is the level's, if it has one. */
export function guardPanel(
  guard: GuardSpec,
  index: number,
  fault: string,
  set: (fields: object) => void,
  remove: () => void,
) {
  const count = (
    label: string,
    name: string,
    value: number | undefined,
    placeholder: string,
    min = 1,
    max = MAX_CYCLE,
  ) => numberField(label, value, (next) => set({ [name]: next }), { min, max, placeholder });
  const { type } = guard;
  const [, ownFault] = fault.split(`guard ${index + 1}: `);
  const lampFields = [
    selectField('Lever', ['none', '1', '2', '3'], `${guard.lever ?? 'none'}`, (lever) =>
      set({ lever: +lever || undefined }),
    ),
    checkField('Starts dark', !!guard.dark, (dark) => set({ dark: dark || undefined })),
  ];
  const blinking = ({ period, on }: { period?: number; on?: number }) => [
    count('Period', 'period', period, '2', 2),
    count('Turns lit', 'on', on, 'half', 1, Math.max(1, (period ?? DEFAULT_PERIOD) - 1)),
  ];
  return html`<div class="guard">
    <div class="bar">
      <h2>Guard ${index + 1}: ${GUARDS[type]} (${type})</h2>
      ${iconButton('remove', 'Remove this guard', remove)}
    </div>
    <div class="fields">
      ${type === 'static' || type === 'rotating' ? selectField('Facing', FACINGS, guard.facing, (facing) => set({ facing })) : ''}
      ${type === 'rotating' ? selectField('Turns', ['right', 'left'], guard.turn ?? 'right', (turn) => set({ turn })) : ''}
      ${
        type === 'patrolling'
          ? textField('Route (U, R, D, L)', guard.route, (route) => set({ route: route.toUpperCase() }), ownFault)
          : count('Range', 'range', guard.range, DEFAULT_RANGES[type] ?? 'endless', 1, MAX_SIDE)
      }
      ${type === 'blinking' ? blinking(guard) : ''}
      ${type === 'blinking' || type === 'patrolling' ? count('Head start', 'phase', guard.phase, '0', 0) : ''}
      ${type === 'hound' ? '' : lampFields}
    </div>
  </div>`;
}

const percent = (share: number) => `${Math.round(share * 100)}%`;

/** How a level measures against the campaign's standard. It is advice: any winnable level plays. */
export function qualityPanel({
  ok,
  par,
  unguardedPar,
  idleGuards,
  unused,
  needless,
  carrotPar,
  freshness,
  cycle,
  botWinRate,
}: LevelQuality) {
  const figures = [
    ['Shortest win', `${par} turns, or ${unguardedPar} with no guards`],
    ['Guards that change nothing', idleGuards.map((index) => index + 1).join(', ') || 'none'],
    ['Levers, key or crate unused', unused.join(', ') || 'none'],
    ['Mechanics that par does not need', needless.join(', ') || 'none'],
    ...(carrotPar ? [['Shortest win with the carrot', `${carrotPar} turns`]] : []),
    ['Turns that break new ground', percent(freshness)],
    ['Turns in the guards’ cycle', cycle],
    ['Wins by a careless bot', percent(botWinRate)],
  ];
  return html`<section class="panel">
    <h2>${ok ? 'It meets the campaign’s standard' : 'It plays, but is below the campaign’s standard'}</h2>
    <dl class="figures">
      ${figures.map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
  </section>`;
}
