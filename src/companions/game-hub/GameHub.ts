import { html, LitElement, nothing, type CSSResultGroup } from 'lit';
import { InputError } from '../../core/InputError.js';
import { kebab, text } from '../../core/options.js';
import type { Input } from '../../shell/define.js';
import { HERE, shareUrlInput } from '../../shell/kernel/options/Inputs.js';
import { onAbort, Parts } from '../../shell/kernel/page/host.js';
import { ORDER, WEIGHT, type Action } from '../../shell/kernel/screens/Screens.js';
import type { Ending } from '../../shell/kernel/session/Recorder.js';
import { finishesDay } from '../../shell/kernel/store/statistics.js';
import type { Messages } from '../../shell/kernel/texts/text.js';
import { buttons } from '../../shell/view/styles/buttons.js';
import type { Content } from '../../shell/view/widgets.js';
import { Frame } from '../Frame.js';
import { panelStyles } from '../panelStyles.js';
import { cardsOf, dayOf, nextOf, type Card } from './cards.js';
import { en } from './locales/en.js';
import type { Member } from './Member.js';
import { Members } from './Members.js';
import { Sharing } from './Sharing.js';
import { cardList } from './view/cardList.js';
import { dayHeader } from './view/dayHeader.js';
import { openGame } from './view/openGame.js';
import { styles } from './view/styles.js';
import { Visit } from './Visit.js';
import { watchTimeAndTabs } from './watchTimeAndTabs.js';

/** Declares a property and its kebab-case attribute. */
function input(prototype: LitElement, name: string): void {
  (prototype.constructor as typeof LitElement).createProperty(name, { attribute: kebab(name) });
}

/** After a daily, the next one comes before Share and after a rematch. */
const NEXT_WEIGHT = (WEIGHT.share + WEIGHT.race) / 2;

/** A game's own limit, less room for what tells twins apart. */
const storageInput = text(100);

/**
 * A card for each game inside it, which opens that game in place, and the player's day across them all.
 *
 * @tag game-hub
 * @fires {GameErrorEvent} game-error - An input is invalid, or storage or a download failed.
 * @attr {string} lang - The language, from the nearest ancestor that has one.
 * @csspart frame - The whole hub.
 * @csspart title - The heading, of the day or of the open game.
 * @csspart day - The date, the streak across games and the progress.
 * @csspart countdown - The time until tomorrow's games.
 * @csspart share-button - Shares or copies the day.
 * @csspart card - Each card. It also has one of `new`, `begun` and `done`.
 * @csspart art - A card's picture.
 * @csspart result - Today's result on a card.
 * @csspart streak - A streak, on a card or of the day.
 * @csspart back-button - Goes from a game back to the cards.
 * @csspart error - The message about an invalid input, or about a game that did not load.
 * @csspart button - Every button.
 */
export class GameHub extends LitElement {
  /** @internal */
  static override styles: CSSResultGroup = [panelStyles, buttons, styles];

  /** Children are shown without being given a `slot`, which a framework would not expect. @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };

  /** The colours, also of each game that has none of its own. Defaults to the first game's. */
  @input theme: Input<'dark' | 'light' | 'auto'>;

  /** The hub's own texts by key, or by language and then by key, as an object or JSON. */
  @input messages: Input<Messages>;

  /** `off` stores nothing for any game. A name takes the tag's place in the namespace of each that has none. */
  @input storage: Input<string>;

  /** The URL that ends the shared text, or `here` for this page. */
  @input shareUrl: Input<string>;

  readonly #parts = new Parts();
  readonly #frame = new Frame(this, 'game-hub', en);
  readonly #members = new Members(this);
  readonly #visit = new Visit(this, this.#members);
  readonly #sharing = new Sharing(this);
  /** The tags that the loader has failed to fetch. */
  readonly #notLoaded = new Set<string>();
  #link?: string;
  #hasReportedFault = false;

  /** @internal */
  constructor() {
    super();
    const members = this.#members;
    const onOutsideChange = () => {
      this.requestUpdate();
      this.#visit.open?.game?.requestUpdate();
    };
    this.#parts.add(this.#frame, members, this.#visit, watchTimeAndTabs(this, onOutsideChange));
    members.on('change', () => this.requestUpdate());
    members.on('join', (member, signal) => this.#join(member, signal));
    members.namespaces.on('fault', (problem) => this.#reportOnce(problem));
    this.addEventListener('game-error', ({ detail }) => {
      if (detail.field === 'script') this.#notLoaded.add(detail.game);
      this.requestUpdate();
    });
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#parts.hostConnected();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#parts.hostDisconnected();
  }

  protected override willUpdate(): void {
    const frame = this.#frame;
    const { all } = this.#members;
    frame.begin([all[0]?.ownTheme]);
    frame.read('storage', storageInput);
    this.#link = frame.read('shareUrl', shareUrlInput);
    if (!all.length && this.children.length && this.ownerDocument.readyState !== 'loading') {
      frame.refuse('children', 'none is a game; put tags such as <vim-sudoku> directly inside <game-hub>');
    }
    this.#members.namespaces.forget();
    for (const member of all) member.follow(frame.theme);
    this.#parts.hostUpdate();
  }

  protected override render(): Content {
    return this.#frame.render(() => {
      const cards = this.#cards;
      const open = cards.find(({ member }) => member === this.#visit.open);
      return open ? this.#renderGame(open) : this.#renderCards(cards);
    });
  }

  protected override updated(): void {
    this.#parts.hostUpdated();
    for (const member of this.#members.all) member.wakeIfOwed();
    this.#frame.reportRefusals();
  }

  get #cards(): Card[] {
    return cardsOf(this.#members.shown, this.#frame.texts);
  }

  #renderGame(card: Card): Content {
    const { element, game } = card.member;
    const hasFailed = !game && this.#notLoaded.has(element.localName);
    return openGame(this.#frame.texts.t, card, hasFailed, () => this.#visit.go(undefined));
  }

  #renderCards(cards: Card[]): Content {
    const day = dayOf(cards);
    const link =
      this.#link && new URL(this.#link === HERE ? this.ownerDocument.URL.split('#')[0] : this.#link, this.baseURI).href;
    return html`<div class="cards">
      ${day ? dayHeader(this.#frame, day, this.#sharing, link) : nothing}
      ${cardList(this.#frame.texts.t, cards, (member) => this.#visit.go(member))}
    </div>`;
  }

  #join(member: Member, signal: AbortSignal): void {
    const game = member.game!;
    // A game in play renders on every frame, and then its card is out of sight.
    const follower = {
      hostUpdated: () => {
        this.#visit.onGameUpdated(member);
        if (!this.#visit.open) this.requestUpdate();
      },
    };
    game.addController(follower);
    onAbort(signal, () => game.removeController(follower));
    member.shell!.screens.addTo('resultAction', (ending) => this.#wayOn(member, ending), signal, ORDER.first);
    this.#visit.onJoined(member);
  }

  /** The main button after a daily. */
  #wayOn(member: Member, { result, counts }: Ending): Action | undefined {
    if (!counts || !finishesDay(result) || result.late) return undefined;
    const { t } = this.#frame.texts;
    const cards = this.#cards;
    const next = nextOf(cards, member);
    const isDayDone = !nextOf(cards);
    const label = next ? t('hub_next', { title: next.title }) : t(isDayDone ? 'hub_see_day' : 'hub_back');
    const run = () => this.#visit.go(next?.member, next?.member ?? 'heading');
    return { label, part: 'next-button', run, weight: NEXT_WEIGHT };
  }

  #reportOnce(problem: string): void {
    if (this.#hasReportedFault) return;
    this.#hasReportedFault = true;
    // Storage is read while rendering, which is no time to run the page's listeners.
    queueMicrotask(() => this.#frame.reportError(new InputError('storage', problem)));
  }
}
