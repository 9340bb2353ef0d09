import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, card, chooser, ICONS, snake, type Content, type Translate } from '../../../shell/index.js';
import { changesLeft } from '../engine/manager/benches.js';
import { linesOut } from '../engine/manager/fit.js';
import type { Match } from '../engine/match/state.js';
import { isBeforeKickOff } from '../engine/readings.js';
import type { MatchEvent, Order, Tactics, TeamId } from '../engine/types.js';
import { teamName } from '../view/names.js';
import { kitStyle } from '../view/palette.js';
import { Draft } from './Draft.js';
import { observations } from './observations.js';
import { benchOf, pitchOf, type Picking } from './teamSheet.js';

const FORMATIONS = ['4-3-3', '4-4-2', '4-2-3-1', '4-5-1', '3-5-2', '3-4-3', '5-3-2', '5-4-1'];
const TACTIC_KEYS: Record<keyof Tactics, string> = {
  pressing: 'pressing',
  lineHeight: 'line',
  directness: 'directness',
};
const TACTIC_STEP = 0.05;
/** A setting within this of the middle is described as the middle. */
const MIDDLE_WIDTH = 0.17;
const EXPLAINED_REFUSALS = ['no-changes-left', 'replaced', 'ball-in-play'];

function levelOf(setting: number): string {
  if (Math.abs(setting - 0.5) < MIDDLE_WIDTH) return 'middle';
  return setting < 0.5 ? 'low' : 'high';
}

/** One visit to the manager's screen, from its opening to the orders that come of it. */
export class ManagerScreen {
  readonly #t: Translate;
  readonly #draft: Draft;
  readonly #onChange: () => void;
  /** The injury or red card that calls for a decision. */
  readonly #incident?: MatchEvent;
  #tab: 'team' | 'tactics' = 'team';
  #picked?: number;
  #refusal?: string;

  constructor(t: Translate, match: Match, team: TeamId, onChange: () => void, incident?: MatchEvent) {
    this.#t = t;
    this.#draft = new Draft(match, team);
    this.#onChange = onChange;
    this.#incident = incident;
    if (incident?.kind === 'injury' && changesLeft(this.#draft.side)) this.#picked = incident.number;
  }

  get orders(): readonly Order[] {
    return this.#draft.orders;
  }

  /** The page has given the match an order of its own. */
  refresh(): void {
    this.#draft.refresh();
  }

  #change(work: () => string | undefined | void): void {
    this.#picked = undefined;
    this.#refusal = work() ?? undefined;
    this.#onChange();
  }

  #pick(number: number): void {
    const first = this.#picked;
    const isPlaying = (each?: number) => this.#draft.side.squad.some(({ sheet }) => sheet.number === each);
    this.#change(() => {
      if (first === number) return undefined;
      if (first !== undefined && (isPlaying(first) || isPlaying(number))) return this.#draft.swap(first, number);
      this.#picked = number;
      return undefined;
    });
  }

  /** What to do next, or what has come of the last press. */
  #hint(): string {
    const t = this.#t;
    const { side, match } = this.#draft;
    const picked = side.team.players.find(({ number }) => number === this.#picked);
    const misplaced = side.squad.filter((player) => linesOut(player.sheet.position, player));
    const waiting = side.pending.at(-1);
    if (this.#refusal)
      return t(EXPLAINED_REFUSALS.includes(this.#refusal) ? `refused_${snake(this.#refusal)}` : 'refused');
    const showsPlayers = this.#tab === 'team';
    if (picked && showsPlayers) return t('pick_second', { player: picked.name });
    if (misplaced.length) return t('out_of_position', { players: misplaced.map(({ sheet }) => sheet.name).join(', ') });
    if (!showsPlayers) return t('orders_wait');
    const news = waiting ? t('change_waits', { player: waiting.on.name }) : t('pick_first');
    return isBeforeKickOff(match) ? news : `${news} ${t('changes_left', { changes: changesLeft(side) })}`;
  }

  #slider(name: keyof Tactics): Content {
    const t = this.#t;
    const setting = this.#draft.side.tactics[name];
    const key = `tactic_${TACTIC_KEYS[name]}`;
    const meaning = t(`${key}_${levelOf(setting)}`);
    const set = ({ target }: Event) =>
      this.#change(() => this.#draft.give({ kind: 'tactics', [name]: (target as HTMLInputElement).valueAsNumber }));
    return html`<label class="tactic">
      ${t(key)}
      <input
        type="range"
        name=${name}
        min="0"
        max="1"
        step=${TACTIC_STEP}
        aria-label=${t(key)}
        aria-valuetext="${t.number(setting, { style: 'percent' })}. ${meaning}"
        .value=${live(`${setting}`)}
        @input=${set}
      />
      <span class="note" aria-hidden="true">${meaning}</span>
    </label>`;
  }

  #tactics(): Content {
    const { side } = this.#draft;
    const own = side.team.formation;
    const formations = FORMATIONS.includes(own) ? FORMATIONS : [own, ...FORMATIONS.slice(0, -1)];
    const choice = (formation: string) =>
      button(formation, () => this.#change(() => this.#draft.give({ kind: 'tactics', formation })), {
        pressed: formation === side.formation,
      });
    return html`<div
        class="formations"
        part="formations"
        role="group"
        aria-label=${this.#t('formation')}
        translate="no"
      >
        ${formations.map(choice)}
      </div>
      ${(Object.keys(TACTIC_KEYS) as (keyof Tactics)[]).map((name) => this.#slider(name))}`;
  }

  #title(): string {
    const t = this.#t;
    const { match, side } = this.#draft;
    if (isBeforeKickOff(match)) return t('team_sheet');
    return match.phase === 'half-time'
      ? t(match.half === 2 ? 'extra_time' : 'phase_half_time')
      : teamName(t, match, side.id);
  }

  render(close: () => void, story?: Content): Content {
    const t = this.#t;
    const draft = this.#draft;
    const { match, side } = draft;
    const incident = this.#incident;
    const picking: Picking = { picked: this.#picked, pick: (number) => this.#pick(number) };
    const tabs = (['team', 'tactics'] as const).map((tab) => [tab, t(`tab_${tab}`)] as const);
    const notes = observations(match, side).map((phrase) => html`<li>${t(...phrase)}</li>`);
    const showTab = (tab: (typeof tabs)[number][0]) => {
      this.#tab = tab;
      this.#onChange();
    };
    const body = html` ${chooser(t('manage'), tabs, this.#tab, showTab)}${story}
      ${incident ? html`<p class="alert">${t(`decide_${incident.kind}`, { player: incident.player ?? '' })}</p>` : nothing}
      <div class="desk shows-${this.#tab}" .style=${kitStyle(side)}>
        <div class="players">${pitchOf(t, side, picking)}${benchOf(t, side, picking)}</div>
        <div class="orders">${this.#tactics()}</div>
        ${
          notes.length
            ? html`<ul class="observations" part="observations">
                ${notes}
              </ul>`
            : nothing
        }
      </div>
      <div class="footer">
        <p class="note" role="status">${this.#hint()}</p>
        ${button(t('undo_order'), () => this.#change(() => draft.undo()), { look: 'icon', icon: ICONS.undo, disabled: !draft.orders.length })}
        ${button(t(match.phase === 'kick-off' ? 'kick_off_now' : 'play_on'), close, { look: 'primary', part: 'play-on-button' })}
      </div>`;
    return card('manager', this.#title(), body, undefined, 'manager');
  }
}
