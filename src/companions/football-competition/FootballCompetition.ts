import { nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { InputError, show } from '../../core/InputError.js';
import { copyJson } from '../../core/json.js';
import { keyword } from '../../core/options.js';
import type { Seed } from '../../core/random.js';
import type {
  CompetitionFormat,
  CompetitionState,
  Fixture,
  TieBreak,
} from '../../games/football-sim/engine/competition/types.js';
import type { TeamInput } from '../../games/football-sim/engine/types.js';
import type { Input } from '../../shell/define.js';
import { asInputError } from '../../shell/kernel/options/Inputs.js';
import { onAbort, windowOf } from '../../shell/kernel/page/host.js';
import type { Translate } from '../../shell/kernel/texts/text.js';
import type { Content } from '../../shell/view/widgets.js';
import { Companion } from '../Companion.js';
import type { Game } from '../GameLink.js';
import type { CompetitionDetail } from './events.js';
import { en } from './locales/en.js';
import { Career, type Terms } from './play/Career.js';
import { addGameLines } from './play/gameLines.js';
import { Matchday } from './play/Matchday.js';
import { readTerms } from './terms.js';
import { Attention } from './view/Attention.js';
import { Panel, TABS, type Tab } from './view/Panel.js';
import { styles } from './view/styles.js';

const GAME = 'football-sim';
const DEFINING = ['format', 'teams', 'fixtures', 'seed', 'legs', 'ties', 'minutes'] as const;

/**
 * A league or a cup to play through, with its table, bracket and title odds.
 *
 * @tag football-competition
 * @fires {CompetitionRoundEvent} competition-round - The last match of a round has been played.
 * @fires {CompetitionEndEvent} competition-end - A season has its champion.
 * @csspart header - The title, the round, and the buttons beside them.
 * @csspart title - The name of the format.
 * @csspart next - The card with the next match, and the ways to play it.
 * @csspart finish - The champions on that card.
 * @csspart progress - The bar while matches are played or opened.
 * @csspart tabs - The row of tabs.
 * @csspart tab - Each tab.
 * @csspart panel - What the tab shows.
 * @csspart table - The table of the league, or of a group.
 * @csspart bracket - The knockout.
 * @csspart tie - Each tie in it.
 * @csspart fixture - Each match in the list of a round.
 * @csspart scorers - The top scorers.
 * @csspart odds - The chart of the odds.
 * @csspart honours - The roll of honour.
 * @csspart sheet - A match, the choice of clubs or a question, over the rest.
 * @csspart club - Each club to choose from.
 * @csspart crest - A club's crest or shirt.
 */
export class FootballCompetition extends Companion {
  /** @internal */
  static override styles: CSSResultGroup = [Companion.styles, styles];

  /** `groups` is groups and then a cup. Unset, it is `league` with `fixtures`, and otherwise `cup`. */
  @property() format: Input<CompetitionFormat>;

  /** 2 to 64 names or teams, as a list or JSON. Unset, they are the sides in `fixtures`, or else the built-in clubs. */
  @property() teams: Input<readonly (TeamInput | string)[]>;

  /** The schedule with any results so far, as a list or JSON. */
  @property() fixtures: Input<readonly Fixture[]>;

  /** Fixes the draw, and every match that the computer plays. Unset, each visitor gets their own. */
  @property() seed: Input<Seed>;

  /** How often two sides meet. Unset, it is as in `fixtures`, or else 2 in a league and 1 in the others. */
  @property() legs: Input<1 | 2>;

  /**
   * What parts sides that are level on points.
   * @default goal-difference
   */
  @property() ties: Input<TieBreak>;

  /**
   * The length of a match, unless the visitor plays it by hand.
   * @default 90
   */
  @property() minutes: Input<number>;

  /** The tab to begin on. */
  @property() view: Input<'table' | 'bracket' | 'matches' | 'scorers' | 'odds' | 'honours'>;

  readonly #panel = new Panel(() => this.requestUpdate());
  readonly #attention = new Attention();
  #terms?: Terms | InputError;
  #career?: Career;
  #matchday?: Matchday;
  #firstTab?: Tab;

  constructor() {
    super('football-competition', en);
  }

  /** The tables, bracket, matches, scorers and honours, as plain JSON; `null` without a game, or with invalid input. */
  get state(): CompetitionState | null {
    return this.#career ? copyJson(this.#career.state) : null;
  }

  /** Gives the focus to what comes next. */
  override focus(options?: FocusOptions): void {
    this.renderRoot?.querySelector<HTMLElement>('.sheet, .body:not([inert]) .next')?.focus(options);
  }

  /** @internal */
  protected onGame(game: Game | undefined, signal: AbortSignal): void {
    this.#career = undefined;
    this.#matchday = undefined;
    if (game?.localName !== GAME) return;
    const { shell } = game.controller;
    const matchday = new Matchday(shell, signal);
    const follow = () => {
      this.#career?.refresh();
      matchday.live.check();
    };
    const show = () => {
      this.scrollIntoView({ block: 'nearest' });
      this.focus({ preventScroll: true });
    };
    const t: Translate = Object.assign((...text: Parameters<Translate>) => this.t(...text), { number: this.t.number });
    this.#matchday = matchday;
    matchday.on('change', () => this.requestUpdate());
    matchday.on('error', (error) => this.reportError(error));
    matchday.on('back', show);
    shell.session.on('jump', () => this.#career && matchday.live.recognise(this.#career), signal);
    shell.inputs.on('change', (name) => name === 'storage' && follow(), signal);
    game.addEventListener('game-stored', follow, { signal });
    windowOf(this).addEventListener('storage', follow, { signal });
    addGameLines(shell, { t, matchday, career: () => this.#career, show }, signal);
    onAbort(signal, () => {
      this.#panel.odds.stop();
      game.requestUpdate();
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (DEFINING.some((name) => changed.has(name))) this.#terms = undefined;
    super.willUpdate(changed);
    this.#attention.beforeRender(this.shadowRoot!);
  }

  /** @internal */
  protected readInputs(): void {
    const { game } = this;
    this.#firstTab = this.read('view', keyword(TABS));
    this.#terms ??= this.#readTerms();
    const terms = this.#terms;
    if (game && game.localName !== GAME) this.refuse('for', `${show(this.for)} is not a <${GAME}>`);
    if (terms instanceof InputError) this.refuse(terms.field, terms.message.slice(`${terms.field}: `.length));
    const wanted = terms instanceof InputError || !this.#matchday ? undefined : terms;
    if (wanted?.key === this.#career?.key) return;
    this.#matchday?.cancel();
    this.#career = wanted && this.#openCareer(game!, wanted);
  }

  /** @internal */
  protected renderContent(): Content {
    const [career, matchday] = [this.#career, this.#matchday];
    if (!career || !matchday) return nothing;
    return this.#panel.render({ t: this.t, career, matchday, open: this.#panel.open }, this.#firstTab);
  }

  protected override updated(): void {
    super.updated();
    this.#attention.afterRender(this.shadowRoot!, this.#panel.scene);
  }

  #readTerms(): Terms | InputError {
    try {
      return readTerms(Object.fromEntries(DEFINING.map((name) => [name, this[name]])));
    } catch (error) {
      return asInputError(error, 'fixtures');
    }
  }

  /** A match in the game goes on under the inputs that it began with, and may find them again. */
  #openCareer(game: Game, terms: Terms): Career {
    const { live } = this.#matchday!;
    if (live.held?.career.key === terms.key) return live.held.career;
    const career = new Career(game.controller.shell.store, terms);
    career.on('change', () => {
      this.requestUpdate();
      game.requestUpdate();
    });
    career.on('round', (round) => this.#tellRound(career, round));
    live.recognise(career);
    game.requestUpdate();
    return career;
  }

  #tellRound({ state, saved }: Career, round: number): void {
    const { format, season, rounds, tables, matches, champion, honours } = state;
    const common: CompetitionDetail = {
      game: GAME,
      seed: saved.seed,
      format,
      season,
      club: saved.club ?? null,
      tables,
    };
    const eventWith = (detail: object) => ({
      detail: copyJson({ ...common, ...detail }),
      bubbles: true,
      composed: true,
    });
    const played = matches.filter((match) => match.round === round);
    this.dispatchEvent(new CustomEvent('competition-round', eventWith({ round, rounds, matches: played })));
    if (champion) this.dispatchEvent(new CustomEvent('competition-end', eventWith(honours.at(-1)!)));
  }
}
