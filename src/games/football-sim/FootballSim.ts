import { html, nothing, type CSSResultGroup } from 'lit';
import type { Difficulty } from '../../core/options.js';
import { input, type Input } from '../../shell/element/define.js';
import { GameCanvas } from '../../shell/canvas/GameCanvas.js';
import { GameElement } from '../../shell/element/GameElement.js';
import { late } from '../../shell/late/late.js';
import { startButtons } from '../../shell/screens/buttons.js';
import { lateScreen } from '../../shell/screens/lateScreen.js';
import { button, card, keyList, type Content, type Control } from '../../shell/screens/widgets.js';
import { paletteStyles } from '../../shell/styles/theme.js';
import { KEY_SETS, type KeySet } from './Controls.js';
import { BUTTONS } from './engine/buttons.js';
import type { FootballTypes, Side } from './engine/simTypes.js';
import type { Control as Controlled, Preset, TeamsInput } from './engine/types.js';
import { FootballController } from './FootballController.js';
import { matchText, scoreText } from './view/commentary.js';
import type { FootballModel } from './view/model.js';
import { Painter } from './view/Painter.js';
import { PALETTE } from './view/palette.js';
import { badge, bar, caption, scoreboard } from './view/scoreboard.js';
import { lineupsScreen, statisticsScreen } from './view/screens.js';
import { figures, scorers } from './view/statistics.js';
import { styles } from './view/styles/index.js';
import { TouchPad } from './view/TouchPad.js';

/** How many of the buttons the start screen lists, and how many rows of statistics the result of a watched match has. */
const MAIN_BUTTONS = 4;
const RESULT_FIGURES = 4;

const screens = late({ lineupsScreen, statisticsScreen });

/**
 * Eleven-a-side football, to watch or to play.
 *
 * @tag football-sim
 * @csspart scoreboard - The teams, the score and the clock.
 * @csspart stat-time - The match clock.
 * @csspart caption - The name of a restart, or the fast-forward sign.
 * @csspart celebration - The banner after a goal.
 * @csspart goal-replay - The label and button over a goal's replay.
 * @csspart bar - The bar under the pitch.
 * @csspart commentary - The line of commentary, and its log on the statistics screen.
 * @csspart highlights-button - The toggle between highlights and the full match.
 * @csspart speed-button - Changes the speed.
 * @csspart skip-button - Skips to the end.
 * @csspart statistics-button - Opens the statistics.
 * @csspart statistics-screen - The statistics screen.
 * @csspart statistics - The match statistics.
 * @csspart shot-map - The shot map.
 * @csspart pass-map - Each side's pass map.
 * @csspart xg-race - The chart of expected goals over time.
 * @csspart lineups-button - Opens the line-ups.
 * @csspart lineups-screen - The line-ups screen.
 * @csspart lineups - The two team sheets.
 * @csspart shoot-out - The kicks of a shoot-out.
 * @csspart scorers - The teams and their scorers.
 * @csspart play-button - Starts a match against the computer, beside Watch.
 * @csspart two-players-button - Starts a match for two people.
 * @csspart reset-button - Starts the match again.
 * @csspart pad - The on-screen stick and buttons.
 * @csspart stick - The on-screen stick.
 * @csspart pad-button - Each on-screen button.
 * @cssprop --arcade-pitch - The grass.
 * @cssprop --arcade-chalk - The markings, the goals and the ball.
 * @cssprop --arcade-stand - The stands.
 * @cssprop --arcade-home - The home shirt, unless `teams` gives one.
 * @cssprop --arcade-away - The away shirt, unless `teams` gives one.
 * @cssprop --arcade-keeper - The home keeper's shirt.
 * @cssprop --arcade-other-keeper - The away keeper's shirt.
 */
export class FootballSim extends GameElement<FootballTypes> {
  /** @internal */
  static override styles: CSSResultGroup = [GameElement.styles, paletteStyles(PALETTE), styles];

  /** The game's Lit reactive controller. */
  readonly controller: FootballController = new FootballController(this);

  /**
   * Real rules on a full-size pitch, or a quick game between walls with no referee.
   * @default realistic
   */
  @input preset: Input<Preset>;

  /** `{ home, away }`, each with any of `name`, `colors`, `formation`, `tactics`, `rating` and `players`, as an object or JSON. */
  @input teams: Input<TeamsInput>;

  /** The match's length, from 1 to 120. Unset, it is 90 for a watched realistic match and otherwise 6. */
  @input minutes: Input<number>;

  /**
   * The speed multiplier, from 0.25 to 64. It never changes a watched match's result.
   * @default 1
   */
  @input speed: Input<number>;

  /** `highlights` fast-forwards a watched match between attacks. Unset, it is `highlights` in realistic and `full` in classic. */
  @input playback: Input<'highlights' | 'full'>;

  /**
   * The side that a person plays. Unset, the start screen offers Watch and Play.
   * @default none
   */
  @input control: Input<Controlled>;

  /**
   * The skill of the side that a person plays against.
   * @default medium
   */
  @input difficulty: Input<Difficulty>;

  /**
   * A drawn match goes to extra time and then a shoot-out. In classic, play goes on until the next goal.
   * @default false
   */
  @input knockout: Input<boolean>;

  /**
   * The home side plays a little better, as real ones do.
   * @default false
   */
  @input homeAdvantage: Input<boolean>;

  readonly #model: FootballModel = {
    game: this.controller.model,
    director: this.controller.director,
    controls: this.controller.controls,
  };
  readonly #canvas = new GameCanvas(this.#model.game, PALETTE, new Painter(this.#model).draw);
  readonly #pad = new TouchPad(this.#model);

  /** Who plays the match on show or, while none is, the match that the host has set; `undefined` leaves it open. */
  get #control(): unknown {
    const { game } = this.#model;
    return game.status === 'waiting' ? game.next.chosen('control') : game.sim!.definition.control;
  }

  protected renderStage(): Content {
    const { game } = this.#model;
    const { t, sim } = game;
    const live = game.status !== 'waiting' && sim;
    const label = sim ? matchText(t, sim) : t('title');
    return html`<div class="play">
      <div class="field">${this.#canvas.render(label, this.#pad)}${live ? caption(this.#model, live) : nothing}</div>
      ${live ? [bar(this.#model, live, () => keyList(this.controls())), this.#pad.render(live)] : nothing}
    </div>`;
  }

  protected override renderHud(): Content {
    return scoreboard(this.#model.game.t, this.#model.game.sim!);
  }

  /** One person's keys, out of those sets that are theirs. */
  #keys(sets: readonly KeySet[], count?: number): Control[] {
    const { t } = this.#model.game;
    const labels = (name: keyof KeySet) => new Set(sets.map((keys) => keys[name].replace(/Key|Left|Right/, '')));
    return [
      [sets.map(({ up }) => (up === 'ArrowUp' ? '←↑↓→' : 'WASD')).join(' '), t('run')],
      ...BUTTONS.slice(0, count).map((name): Control => [[...labels(name)].join(' '), t(name)]),
    ];
  }

  protected controls(): Control[] {
    const { t, surroundings, screen } = this.#model.game;
    // Pass and Shoot also switch and tackle, so only the help lists those keys.
    const count = screen ? undefined : MAIN_BUTTONS;
    const control = this.#control;
    if (surroundings.touch) return control === 'none' ? [] : [['', t('help_touch')]];
    if (control === 'none') {
      return [
        ['← →', t('speed')],
        ['e', t('skip_to_end')],
        ['s', t('statistics')],
      ];
    }
    if (control !== 'both') return this.#keys(KEY_SETS, count);
    return (['home', 'away'] as const).flatMap((id, set): Control[] => [
      ['', `${t(id)}:`],
      ...this.#keys([KEY_SETS[set]], count),
    ]);
  }

  protected override renderHelp(): Content {
    const { t } = this.#model.game;
    const notes = this.#control === 'none' ? [] : ['help_play', 'help_pad'];
    return [super.renderHelp(), notes.map((key) => html`<p class="note">${t(key)}</p>`)];
  }

  protected override renderChoices(): Content {
    const { t, sim } = this.#model.game;
    const team = (side: Side) =>
      html`<div>
        ${badge(t, sim!, side)}${side.id === this.#control ? html`<div class="note">${t('you')}</div>` : nothing}
      </div>`;
    return [
      sim &&
        html`<div class="fixture">${team(sim.sides[0])}${this.#screenButton('lineups')}${team(sim.sides[1])}</div>`,
      this.#control === 'none' || this.#control === 'both' ? nothing : super.renderChoices(),
    ];
  }

  protected override renderStartButtons(): Content {
    const { game } = this.#model;
    const { t } = game;
    const control = this.#control;
    if (control && control !== 'none') return super.renderStartButtons();
    const offerMatch = (label: string, side: Controlled, part: string) =>
      button(t(label), () => game.launcher.start({ control: side }), { part });
    return [
      startButtons(game, t('watch'), () => game.launcher.start()),
      control ? nothing : offerMatch('play', 'home', 'play-button'),
      control || game.surroundings.touch ? nothing : offerMatch('two_players', 'both', 'two-players-button'),
    ];
  }

  #screenButton(screen: 'statistics' | 'lineups'): Content {
    const { game } = this.#model;
    return button(game.t(screen), () => game.commands.openScreen(screen), { part: `${screen}-button` });
  }

  protected override renderPause(): Content {
    const { game } = this.#model;
    const { t } = game;
    return card(
      'pause',
      t('paused'),
      html`${keyList(this.controls())}${button(t('resume'), () => game.commands.resume(), { look: 'primary' })}
        <div class="row">
          ${this.#screenButton('statistics')}${this.#screenButton('lineups')}
          ${button(t('reset'), () => this.controller.restart('player'), { part: 'reset-button' })}
          ${button(t('quit'), () => game.commands.quit(), { part: 'quit-button' })}
        </div>`,
    );
  }

  protected override renderScreen(): Content {
    const { game } = this.#model;
    const { screen, sim } = game;
    if (sim && screen === 'lineups') return lateScreen(game, screens, (code) => code.lineupsScreen(game, sim));
    if (sim && screen === 'statistics') return lateScreen(game, screens, (code) => code.statisticsScreen(game, sim));
    return super.renderScreen();
  }

  protected override headline(): string {
    return scoreText(this.#model.game.sim!);
  }

  protected override shareHeadline(): string {
    const { t, sim } = this.#model.game;
    return matchText(t, sim!);
  }

  protected override renderDetails(): Content {
    const { t, sim } = this.#model.game;
    return [
      scorers(t, sim!),
      this.#model.director.watched ? figures(t, sim!, RESULT_FIGURES) : nothing,
      html`<div class="row">${this.#screenButton('statistics')}${this.#screenButton('lineups')}</div>`,
    ];
  }
}
