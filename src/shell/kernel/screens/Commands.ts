import type { DispatchResult, GameTypes } from '../../../core/types.js';
import { puzzleOf } from '../options/runInfo.js';
import type { Standing } from '../page/events.js';
import type { Page } from '../page/Page.js';
import type { Autosave } from '../session/Autosave.js';
import type { GateAnswer, Launcher, StartRequest } from '../session/Launcher.js';
import type { Offers } from '../session/Offers.js';
import type { PlayedRun } from '../session/PlayedRun.js';
import type { Session } from '../session/Session.js';
import { standingOf } from '../session/standing.js';
import type { Translate } from '../texts/text.js';
import type { Screens } from './Screens.js';

/** What the player asks of a game, as opposed to the page. Whatever would cost them something is asked about first. */
export class Commands<G extends GameTypes> {
  readonly #page: Page;
  readonly #t: Translate;
  readonly #session: Session<G>;
  readonly #offers: Offers<G>;
  readonly #autosave: Autosave<G>;
  readonly #launcher: Launcher<G>;
  readonly #screens: Screens<G>;

  constructor(
    page: Page,
    t: Translate,
    session: Session<G>,
    offers: Offers<G>,
    autosave: Autosave<G>,
    launcher: Launcher<G>,
    screens: Screens<G>,
  ) {
    this.#page = page;
    this.#t = t;
    this.#session = session;
    this.#offers = offers;
    this.#autosave = autosave;
    this.#launcher = launcher;
    this.#screens = screens;
    launcher.addGate({ pass: (request) => this.#mayRestart(request) });
  }

  /** The run in progress, if it has something to lose. */
  get #staked(): PlayedRun<G> | undefined {
    const { played } = this.#session;
    return played && !played.run.ended && played.isAtStake ? played : undefined;
  }

  /** Plays an action that may be an aid, such as a hint. One that is put to the player counts as taken. */
  act(action: G['action']): DispatchResult {
    const trial = this.#session.status === 'started' && this.#staked?.run.fork();
    if (!trial || !trial.dispatch(action).ok || !trial.summary().assisted) return this.#session.act(action);
    this.useAid(() => this.#session.act(action));
    return { ok: true };
  }

  /** Calls `use`, at once if the aid costs nothing, and otherwise if the player accepts what it costs. */
  useAid(use: () => unknown, decline?: () => unknown): void {
    const staked = this.#staked;
    if (staked && this.#screens.question) return;
    if (staked) void this.#ask('aid', staked.standing).then((yes) => (yes ? use() : decline?.()));
    else use();
  }

  pause(): void {
    this.#session.pause('player');
  }

  /** Goes on from where another tab has got to, if that is further. */
  resume(): void {
    const elsewhere = this.#session.status === 'paused' ? this.#autosave.elsewhere : undefined;
    this.#page.scrollIntoView();
    if (elsewhere && !elsewhere.finished) void this.#launcher.continue(elsewhere.copy);
    else this.#session.resume('player');
  }

  /** A run that is left with a result, or a race, is shown how it came out. */
  quit(): void {
    const session = this.#session;
    const quit = () => {
      const before = session.ending;
      session.quit('player');
      session.calls.after(() => {
        const { ending } = session;
        if (ending !== before && (ending?.counts || ending?.shown)) this.#screens.open('tally');
      });
    };
    const staked = this.#staked;
    if (!staked?.hasMoves) return quit();
    const { wouldCount } = session;
    // A past day has no streak and no clock to wait for the player's return.
    if (staked.info.late && !wouldCount) return quit();
    void this.#ask(wouldCount ? 'finish' : 'quit', staked.standing).then((yes) => yes && quit());
  }

  /** Space, Enter, or A on a gamepad: presses the main button on show. Another's Lit host has none, and gets the usual. */
  primary(): void {
    const session = this.#session;
    const main = this.#page.host.shadowRoot?.querySelector<HTMLElement>(':is(.overlay, .viewer) [data-main]');
    // It is hidden while a link opens, and nothing else may start in its place.
    if (main && !main.offsetWidth) return;
    if (main) main.click();
    else if (this.#screens.current) this.#screens.back();
    else if (session.running) this.pause();
    else if (session.replay || session.status === 'paused') this.resume();
    else if (session.status === 'waiting') void this.#launcher.startOrContinue('player');
    else void this.#launcher.playAgain();
  }

  #mayRestart({ info, reason }: StartRequest): GateAnswer | Promise<GateAnswer> {
    const open = this.#staked?.info;
    const begun = open && puzzleOf(open) === puzzleOf(info) ? open : this.#offers.atStakeFor(info)?.record.run;
    if (reason !== 'player' || !begun || this.#session.played?.untouched) return undefined;
    return this.#ask('restart', standingOf(begun)).then((yes) => yes && undefined);
  }

  #ask(about: string, { board }: Standing): Promise<boolean> {
    const t = this.#t;
    const stake = board === 'ranked' ? 'ranked' : 'daily';
    return this.#screens.ask(() => ({
      title: t(`ask_${about}`),
      text: t(`ask_${about}_${stake}`),
      confirm: t(`ask_${about}_yes`),
    }));
  }
}
