import { html, nothing } from 'lit';
import type { CompetitionState } from '../../../games/football-sim/engine/competition/types.js';
import type { TeamId } from '../../../games/football-sim/engine/types.js';
import { button, ICONS, note, type Content } from '../../../shell/view/widgets.js';
import { bracket } from './bracket.js';
import { card } from './card.js';
import { matchSheet, roundList } from './matches.js';
import type { Model, Sheet } from './model.js';
import { Odds } from './Odds.js';
import { clubsSheet, restartSheet } from './sheets.js';
import { honours, scorers, tables } from './tables.js';
import { newsText, roundName, stageName } from './words.js';

export const TABS = ['table', 'bracket', 'matches', 'scorers', 'odds', 'honours'] as const;
export type Tab = (typeof TABS)[number];

const RESTART_ICON = 'M4 4v6h6M4.5 10a8 8 0 1 1 .5 5.5';
const CLUB_ICON = 'M8 4q4 3 8 0l5 4-2 4-2-1v9H7v-9l-2 1-2-4z';

function tabsOf({ tables, bracket, honours }: CompetitionState): Tab[] {
  const lists: Partial<Record<Tab, unknown[]>> = { table: tables, bracket, honours };
  return TABS.filter((tab) => lists[tab]?.length !== 0);
}

/** What is on show: the tab, the round in it, and any sheet that lies over them. */
export class Panel {
  readonly odds: Odds;
  readonly #onChange: () => void;
  #tab?: Tab;
  #sheet?: Sheet;
  #side: TeamId = 'home';
  /** The round that the visitor has turned to, which stands until another round begins. */
  #turned?: { round: number; during: number | null };
  #edition?: string;
  #scene = '';

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.odds = new Odds(onChange);
  }

  get hasSheet(): boolean {
    return !!this.#sheet;
  }

  /** Changes when the tab has something else to scroll to. */
  get scene(): string {
    return this.#scene;
  }

  readonly open = (sheet?: Sheet): void => {
    this.#sheet = sheet;
    this.#onChange();
  };

  /** `first` is the tab that the page has asked for. */
  render(model: Model, first?: Tab): Content {
    const { t, career } = model;
    const { state, saved, edition } = career;
    if (edition !== this.#edition) {
      this.#edition = edition;
      this.#sheet = undefined;
      this.#turned = undefined;
    }
    const isUnrated = career.season.setup.entrants.some(({ rated }) => !rated);
    const tabs = tabsOf(state);
    const isKnockout = state.matches.every(({ stage, score }) => stage || score);
    const tab = [this.#tab, first, isKnockout && 'bracket', tabs[0]].find((each) => tabs.includes(each as Tab)) as Tab;
    const unrated = isUnrated ? note(t('rated_alike'), 'unrated') : nothing;
    this.#scene = `${edition} ${tab} ${saved.club} ${state.round}`;
    if (tab !== 'odds') this.odds.stop();
    return html`<div class="body" ?inert=${this.hasSheet}>
        ${this.#header(model)}${card(model)}
        <div
          class="tabs ${tabs.length === TABS.length ? 'crowded' : ''}"
          role="tablist"
          part="tabs"
          @keydown=${(event: KeyboardEvent) => this.#onTabKey(event, tabs, tab)}
        >
          ${tabs.map((each) => this.#tabButton(model, each, each === tab))}
        </div>
        <div class="panel" id="panel" role="tabpanel" part="panel" tabindex="0" aria-labelledby=${tab}>
          ${tab === 'odds' ? [unrated, this.odds.render(model)] : [this.#content(model, tab), unrated]}
        </div>
      </div>
      ${this.#sheet ? this.#renderSheet(model, this.#sheet) : nothing}
      <div class="unseen" role="status" .textContent=${career.isBegun ? newsText(t, state, saved.club) : ''}></div>`;
  }

  #header({ t, career, matchday }: Model): Content {
    const { format, season, round, rounds, matches } = career.state;
    const match = matches.find((each) => each.round === round);
    const groupRounds = Math.max(...matches.map((each) => (each.stage ? 0 : each.round))) || rounds;
    const when =
      match && (match.stage ? roundName(t, match) : t('round_in', { round: match.round, rounds: groupRounds }));
    const line = [(season > 1 || !when) && t('season', { season }), when].filter(Boolean).join(' · ');
    const tool = (key: string, sheet: 'clubs' | 'restart', icon: string) =>
      button(t(key), () => this.open(sheet), { look: 'icon', icon, part: `${sheet}-button` });
    return html`<header part="header">
      <div>
        <h2 part="title">${t(`format_${format}`)}</h2>
        ${note(line)}
      </div>
      ${career.saved.club && career.mayChooseClub && !matchday.work ? tool('change_club', 'clubs', CLUB_ICON) : nothing}
      ${career.isBegun ? tool('restart', 'restart', RESTART_ICON) : nothing}
    </header>`;
  }

  #tabButton({ t, career }: Model, tab: Tab, isShown: boolean): Content {
    const label = tab === 'table' && career.state.format === 'groups' ? 'tab_groups' : `tab_${tab}`;
    return html`<button
      type="button"
      role="tab"
      part="tab"
      id=${tab}
      aria-selected=${isShown}
      aria-controls="panel"
      tabindex=${isShown ? 0 : -1}
      @click=${() => this.#show(tab)}
    >
      ${t(label)}
    </button>`;
  }

  #show(tab: Tab): void {
    this.#tab = tab;
    this.#onChange();
  }

  #onTabKey(event: KeyboardEvent, tabs: Tab[], tab: Tab): void {
    const at = tabs.indexOf(tab);
    const targets: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 };
    if (!Object.hasOwn(targets, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    const target = tabs.at(targets[event.key])!;
    event.preventDefault();
    event.stopPropagation();
    this.#show(target);
    (event.currentTarget as Element).querySelector<HTMLElement>(`#${target}`)!.focus();
  }

  #content(model: Model, tab: Exclude<Tab, 'odds'>): Content {
    if (tab !== 'matches') return { table: tables, bracket, scorers, honours }[tab](model);
    const { round: during, rounds } = model.career.state;
    const turnTo = (round: number) => {
      this.#turned = { round, during };
      this.#onChange();
    };
    return roundList(model, this.#turned?.during === during ? this.#turned.round : (during ?? rounds), turnTo);
  }

  #renderSheet(model: Model, sheet: Sheet): Content {
    const { t, career } = model;
    const onSide = (side: TeamId) => {
      this.#side = side;
      this.#onChange();
    };
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      event.stopPropagation();
      this.open();
    };
    const frame = (title: string, content: Content) =>
      html`<section class="sheet" part="sheet" tabindex="-1" aria-labelledby="sheet" @keydown=${onKeyDown}>
        <header>
          <h2 id="sheet" .textContent=${title}></h2>
          ${button(t('close'), () => this.open(), { look: 'icon', icon: ICONS.close, part: 'close-button' })}
        </header>
        <div class="content">${content}</div>
      </section>`;
    if (sheet === 'clubs') return frame(t('pick_club'), clubsSheet(model));
    if (sheet === 'restart') return frame(t('restart'), restartSheet(model));
    const matches = sheet.map((id) => career.state.matches[id]);
    const [{ stage }] = matches;
    return frame(
      stage ? stageName(t, stage) : roundName(t, matches[0]),
      matches.map((match) => matchSheet(model, match, this.#side, onSide)),
    );
  }
}
