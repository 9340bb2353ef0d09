import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { DIFFICULTIES } from '../../core/options.js';
import type { GameTypes } from '../../core/types.js';
import { GameHost } from './GameHost.js';
import { late } from '../late/late.js';
import type { Ending } from '../session/ending.js';
import { hasEnded } from '../session/transitions.js';
import { challengeOffer, comparison, ghostReadout } from '../screens/challenge.js';
import { closeButton, recordLinks, startButtons, statisticsLink } from '../screens/buttons.js';
import { countdown, doneNote, pastDayNote } from '../screens/daily.js';
import { lastResult } from '../screens/lastResult.js';
import { bestTable, confetti, resultTitle } from '../screens/result.js';
import { lateScreen } from '../screens/lateScreen.js';
import { elsewhereNotice, notLoadedNotice } from '../screens/notices.js';
import { savedGames } from '../screens/savedGames.js';
import { Scorecard, streakNote } from '../screens/Scorecard.js';
import { statisticsScreen } from '../screens/statistics.js';
import { tools } from '../screens/tools.js';
import { viewerBar } from '../screens/viewerBar.js';
import { button, card, chooser, classNames, figureTable, keyList, stat } from '../screens/widgets.js';
import type { Content, Control, Figure, Stat } from '../screens/widgets.js';
import { shellStyles } from '../styles/index.js';

const screens = late({ statisticsScreen, savedGames, lastResult, viewerBar });

/**
 * What every game's element extends: the frame, the HUD and the screens. A game draws its stage, and overrides the
 * other protected methods where it has more to show.
 *
 * @slot start - Your content on the start screen.
 * @slot end - Your content on the result screen.
 * @csspart frame - The whole game.
 * @csspart board - The playing area.
 * @csspart hud - The top bar.
 * @csspart stat - Each value in the HUD.
 * @csspart stat-score - The score in the HUD.
 * @csspart overlay - The backdrop behind a screen.
 * @csspart card - Each screen.
 * @csspart start-screen - The start screen.
 * @csspart pause-screen - The pause screen.
 * @csspart result-screen - The result screen.
 * @csspart help-screen - The help screen.
 * @csspart done-screen - The start screen after the daily is finished.
 * @csspart countdown - The time to the next daily.
 * @csspart past-day - The date of a past daily that has been opened.
 * @csspart stats-screen - The player's statistics.
 * @csspart totals - The games played and won, and the streaks.
 * @csspart chart - The chart of the latest scores or times.
 * @csspart saved-screen - The list of saved games.
 * @csspart saved-run - Each game in that list.
 * @csspart last-result-screen - The last result, opened from the start screen.
 * @csspart other-tab - The notice that a run was continued or finished in another tab.
 * @csspart loading-screen - The placeholder for a screen that the loader is still fetching.
 * @csspart not-loaded - The notice that a part of the game could not be fetched.
 * @csspart retry-button - Retries that download.
 * @csspart title - A screen's heading.
 * @csspart controls - A list of keys or gestures.
 * @csspart difficulty - The choice of difficulty.
 * @csspart choice - Any other row of choices.
 * @csspart error - The message about an invalid input.
 * @csspart progress - The bar shown during long work.
 * @csspart streak - A daily game's streak.
 * @csspart rating - The stars and grade.
 * @csspart next-star - The distance to the next star.
 * @csspart breakdown - The score breakdown.
 * @csspart best - The best-results table and its heading.
 * @csspart challenge - The challenge from a link, or the reason that it cannot be played.
 * @csspart ghost - A rival's progress.
 * @csspart comparison - The player's result beside the rival's.
 * @csspart confetti - The celebration of a win.
 * @csspart viewer - The replay controls.
 * @csspart button - Every button.
 * @csspart start-button - Starts a run.
 * @csspart continue-button - Continues a saved run.
 * @csspart take-back-button - Returns to a run that was quit.
 * @csspart today-button - Goes from a past daily to today's.
 * @csspart stats-button - Opens the player's statistics.
 * @csspart export-button - Saves the player's data as a file.
 * @csspart import-button - Imports a file of exported data.
 * @csspart saved-button - Lists the saved games.
 * @csspart discard-button - Discards a saved game, or confirms that.
 * @csspart cancel-button - Cancels a confirmation.
 * @csspart last-result-button - Opens the last result.
 * @csspart pause-button - The pause button.
 * @csspart quit-button - Leaves a run or its result.
 * @csspart help-button - The help button.
 * @csspart sound-button - The sound toggle.
 * @csspart fullscreen-button - The fullscreen toggle.
 * @csspart watch-button - Plays the replay.
 * @csspart share-button - Shares or copies the result.
 * @csspart challenge-button - Accepts a challenge.
 * @csspart race-button - Races the player's own best.
 * @cssprop --arcade-background - The background.
 * @cssprop --arcade-surface - The HUD, screens and buttons.
 * @cssprop --arcade-border - Outlines.
 * @cssprop --arcade-text - Text.
 * @cssprop --arcade-muted - Secondary text.
 * @cssprop --arcade-accent - The main button, focus and selection.
 * @cssprop --arcade-on-accent - Text on the accent colour.
 * @cssprop --arcade-success - Successes.
 * @cssprop --arcade-warning - Warnings.
 * @cssprop --arcade-star - Stars.
 * @cssprop --arcade-danger - Errors and losses.
 * @cssprop --arcade-special - Grades and highlights.
 * @cssprop --arcade-font - The font family.
 * @cssprop --arcade-font-mono - The font family of keys and commands.
 * @cssprop --arcade-radius - The radius of the outer corners.
 */
export abstract class GameElement<G extends GameTypes> extends GameHost<G> {
  /** @internal */
  static override styles: CSSResultGroup = shellStyles;

  readonly #scorecard = new Scorecard<G>();

  /** The board and any touch controls. It fills a size container, so `cqw` and `cqh` measure the room. */
  protected abstract renderStage(): Content;

  /** The few controls that a newcomer needs on this device; see `surroundings.touch`. */
  protected abstract controls(): Control[];

  /** The HUD's figures. At 280 px there is room for about three. */
  protected stats(): Stat[] {
    return [{ name: 'score', value: this.score }];
  }

  protected renderHud(): Content {
    return this.stats().map((figure) => stat(this.controller.model.t, figure));
  }

  /** The score breakdown. */
  protected breakdown(_ending: Ending): Figure[] {
    return [];
  }

  protected renderDetails(ending: Ending): Content {
    return figureTable(this.controller.model.t, this.breakdown(ending));
  }

  /** The result in a word or a number. */
  protected headline({ summary }: Ending): string {
    return this.controller.model.t.number(summary.score);
  }

  /** The result as it is shared, where it must make sense on its own. */
  protected shareHeadline(ending: Ending): string {
    return this.headline(ending);
  }

  /** What the player may choose before a run. */
  protected renderChoices(): Content {
    const game = this.controller.model;
    if (game.next.isFixed('difficulty')) return nothing;
    const choices = DIFFICULTIES.map((level) => [level, game.t(level)] as const);
    const choose = (level: unknown) => game.next.choose('difficulty', level);
    return chooser(
      game.t('difficulty'),
      choices,
      game.next.chosen('difficulty') ?? game.next.defaultOf('difficulty'),
      choose,
      'difficulty',
    );
  }

  /** What the player may change at any time. It is on the start screen, beside the main button, and on the pause screen. */
  protected renderSettings(): Content {
    return nothing;
  }

  protected renderStartButtons(): Content {
    const game = this.controller.model;
    const label = game.t(game.offers.leading ? 'new_game' : 'play');
    return startButtons(game, label, () => game.launcher.start());
  }

  /** Buttons that start a run, or in their place the reason that none can, or the progress towards one. */
  protected gate(buttons: Content): Content {
    const { next, preparer, t } = this.controller.model;
    const { error } = next;
    if (error) return html`<p class="error" part="error" role="alert">${error.message}</p>`;
    if (preparer.progress === null) return html`<div class="row">${buttons}</div>`;
    return html`<progress part="progress" aria-label=${t('loading')} .value=${preparer.progress}></progress>`;
  }

  protected renderStart(): Content {
    const game = this.controller.model;
    const { t } = game;
    const { done } = game.offers;
    const ways = html`${this.gate([this.renderStartButtons(), this.renderSettings()])}${recordLinks(game)}<slot
        name="start"
      ></slot>`;
    if (done) {
      const result = this.#scorecard.renderStored(game, game.endingOf(done), countdown(game));
      const choices = html`<details>
        <summary>${t('other_ways')}</summary>
        ${this.renderChoices()}
      </details>`;
      return card(
        'start',
        t('title'),
        [doneNote(game), result],
        [challengeOffer(game), choices, ways],
        '',
        'done-screen',
      );
    }
    const streak = game.calendar.day ? game.results.streak : 0;
    const about = html`${pastDayNote(game)}
      <p>${t('goal')}</p>
      ${keyList(this.controls())}${streakNote(t, streak)}`;
    return card('start', t('title'), about, [challengeOffer(game), this.renderChoices(), ways]);
  }

  protected renderPause(): Content {
    const game = this.controller.model;
    const { t } = game;
    return card(
      'pause',
      t('paused'),
      html`${keyList(this.controls())}
        <div class="row">
          ${button(t('resume'), () => game.commands.resume(), { look: 'primary' })}
          ${button(t('quit'), () => game.commands.quit(), { part: 'quit-button' })}${this.renderSettings()}
        </div>`,
    );
  }

  protected renderResult(ending: Ending): Content {
    const game = this.controller.model;
    const { t } = game;
    const { summary } = ending;
    return html`${summary.outcome === 'won' ? confetti() : nothing}${card(
      'result',
      resultTitle(game, summary),
      this.renderScore(
        ending,
        this.gate(
          button(t(game.offers.isSecondTry ? 'second_try' : 'play_again'), () => game.commands.primary(), {
            look: 'primary',
            part: 'start-button',
          }),
        ),
        button(t('menu'), () => game.commands.quit(), { part: 'quit-button' }),
      ),
      html`${comparison(game, ending)}${this.renderDetails(ending)}${bestTable(game, ending)}
        <div class="row record-links">${statisticsLink(game)}</div>
        <slot name="end"></slot>`,
    )}`;
  }

  /** A run's score and rating, the main button, and a row with Replay, Share and any other. */
  protected renderScore(ending: Ending, main?: Content, other?: Content): Content {
    const headlines = { shown: this.headline(ending), shared: this.shareHeadline(ending) };
    return this.#scorecard.render(this.controller.model, ending, headlines, main, other);
  }

  /** The body of the help screen. */
  protected renderHelp(): Content {
    const { t, surroundings } = this.controller.model;
    const shellKeys: Control[] = surroundings.touch
      ? []
      : [
          ['p', t('pause')],
          ['q', t('quit')],
          ['?', t('help')],
        ];
    return keyList([...this.controls(), ...shellKeys], 'listed');
  }

  /** The screen over the stage, if any. A game with screens of its own draws them here. */
  protected renderScreen(): Content {
    const game = this.controller.model;
    const { t, status, ending } = game;
    if (game.screen === 'help') {
      const body = html`<p>${t('goal')}</p>
        ${closeButton(game)}${this.renderHelp()}
        ${game.surroundings.touch ? nothing : html`<p class="note">${t('help_vimium')}</p>`}`;
      return card('help', t('help'), body, undefined, 'wide');
    }
    if (game.screen === 'stats') return lateScreen(game, screens, (code) => code.statisticsScreen(game));
    if (game.screen === 'saved') return lateScreen(game, screens, (code) => code.savedGames(game));
    if (game.screen === 'last-result')
      return lateScreen(game, screens, (code) => code.lastResult(game, this.#scorecard));
    if (status === 'waiting') return this.renderStart();
    if (status === 'paused') return this.renderPause();
    return hasEnded(status) && ending && this.renderResult(ending);
  }

  /** A button that was clicked or tapped hands the keys back, so that Space plays rather than presses it again. */
  readonly #onClick = {
    capture: true,
    handleEvent: (event: MouseEvent) => {
      const target = event.target as Element;
      if (event.detail && target.getRootNode() === this.shadowRoot && !target.closest('input,textarea,output')) {
        this.focus({ preventScroll: true });
      }
    },
  };

  protected override render(): TemplateResult {
    const game = this.controller.model;
    const { status, preferences, t } = game;
    const { held } = game.ticker;
    const screen = this.renderScreen();
    const notices = [elsewhereNotice(game), notLoadedNotice(game)];
    const viewer = game.playback && game.lateCode.get(screens)?.viewerBar(game);
    const started = status === 'started';
    const looks = {
      light: preferences.light,
      filling: game.fullscreen.filling,
      playing: game.dragsSteer,
      busy: !screen,
      starting: game.autostart.pending,
    };
    return html`<div class="sizer"></div>
      <div
        class="frame ${status} ${classNames(looks)}"
        part="frame"
        tabindex="0"
        role=${started ? 'application' : 'group'}
        aria-label=${t('title')}
        lang=${preferences.textLang}
        @click=${this.#onClick}
      >
        <div class="hud" part="hud">
          <div class="stats">${status === 'waiting' ? nothing : this.renderHud()}</div>
          ${tools(game)}
        </div>
        ${ghostReadout(game)}
        <div class="stage" ?inert=${!!screen}>
          ${this.renderStage()}${started && held ? html`<p class="toast">${t('held')}</p>` : nothing}
        </div>
        ${screen ? html`<div class="overlay" part="overlay">${screen}${notices}</div>` : nothing}${viewer}
        <div class="unseen" role="status" .textContent=${game.announcement}></div>
      </div>`;
  }
}
