import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { input, type Input } from '../../shell/element/define.js';
import { GameElement } from '../../shell/element/GameElement.js';
import { Gestures } from '../../shell/input/Gestures.js';
import type { Ending } from '../../shell/session/ending.js';
import { startButtons } from '../../shell/screens/buttons.js';
import { comparison } from '../../shell/screens/challenge.js';
import { bestTable } from '../../shell/screens/result.js';
import { button, keyList, type Content, type Control, type Figure, type Stat } from '../../shell/screens/widgets.js';
import type { NinjaTypes } from './engine/rules.js';
import { hasListedNext } from './engine/sim.js';
import type { NinjaLevel } from './engine/types.js';
import { NinjaController } from './NinjaController.js';
import { guide } from './view/guide.js';
import type { NinjaModel } from './view/model.js';
import { rivalRoute } from './view/rivalRoute.js';
import { vignette } from './view/scenes.js';
import { cleared, levelList, menuLinks, settings, sheet, story } from './view/screens.js';
import { PRINCESS, RABBIT } from './view/sprites.js';
import { commandAt, stage } from './view/stage.js';
import { styles } from './view/styles/index.js';

const GUIDE_BEAT_MS = 900;

/** How many of the keys are listed beside the board, and on screens other than the help. */
const KEYS_BESIDE_BOARD = 5;
const KEYS_ON_SCREENS = 2;

const KEYS: Control[] = [
  ['← ↑ ↓ →', 'move'],
  ['Space', 'wait'],
  ['u', 'undo'],
  ['r', 'restart'],
  ['i', 'hint'],
  ['y', 'redo'],
  ['wasd hjkl', 'move'],
  ['m', 'read_map'],
];

/**
 * A turn-based stealth puzzle: a ninja rabbit slips past the lanterns of a vegetable kingdom.
 *
 * @tag night-ninja
 * @csspart briefing - The level's title, and its briefing or the latest message.
 * @csspart aim - The line that says where to go, and the level's par.
 * @csspart legend - The legend for the two kinds of light.
 * @csspart toolbar - The row of buttons beside the board.
 * @csspart wait-button - Waits a turn.
 * @csspart undo-button - Undoes a turn.
 * @csspart redo-button - Redoes a turn.
 * @csspart restart-button - Restarts the level.
 * @csspart hint-button - Shows the next move.
 * @csspart next-button - Starts the next level.
 * @csspart stat-moves - The moves and par in the HUD.
 * @csspart stat-lives - The lives in the HUD.
 * @csspart menu - The main menu's buttons.
 * @csspart levels-button - Opens level select.
 * @csspart endless-button - Opens the endless screen.
 * @csspart story-button - Opens the story.
 * @csspart guide-button - Opens the guide.
 * @csspart settings-button - Opens the settings.
 * @csspart level-button - Each level in level select.
 * @csspart skip-button - Skips the story.
 * @csspart reset-button - Erases progress.
 * @csspart levels-screen - Level select.
 * @csspart endless-screen - The screen that starts an endless run.
 * @csspart tally-screen - The result of an endless run that the player has quit.
 * @csspart story-screen - The story.
 * @csspart guide-screen - The guide.
 * @csspart settings-screen - The settings.
 * @csspart ghost-route - The map of a rival's route, once the level is cleared.
 * @csspart cleared-screen - The screen after each level.
 * @cssprop --arcade-sky - The top of the sky behind the menus.
 * @cssprop --arcade-horizon - The bottom of that sky.
 * @cssprop --arcade-ground - The board's ground.
 * @cssprop --arcade-paving - Paths.
 * @cssprop --arcade-wall - Stone walls.
 * @cssprop --arcade-hedge - Hedges and trees.
 * @cssprop --arcade-pond - Water.
 * @cssprop --arcade-wood - Bridges, doors and crates.
 * @cssprop --arcade-ink - Outlines and shadows.
 * @cssprop --arcade-lantern - Lantern light.
 * @cssprop --arcade-threat - The mark on cells that are lit next turn.
 * @cssprop --arcade-ninja - The rabbit's fur, and highlights.
 * @cssprop --arcade-leaf - Leaves, the gate and hints.
 * @cssprop --arcade-carrot - The princess, and levers' marks.
 * @cssprop --arcade-guard-static - The tomato sentry.
 * @cssprop --arcade-guard-rotating - The mushroom lookout.
 * @cssprop --arcade-guard-blinking - The corn beacon.
 * @cssprop --arcade-guard-patrolling - The eggplant patrol.
 */
export class NightNinja extends GameElement<NinjaTypes> {
  /** @internal */
  static override styles: CSSResultGroup = [GameElement.styles, styles];

  /** The game's Lit reactive controller. */
  readonly controller: NinjaController = new NinjaController(this);

  /**
   * The twelve levels, or generated ones without end. Unset, the menu offers both.
   * @default campaign
   */
  @input mode: Input<'campaign' | 'endless'>;

  /**
   * The level to start on, even if it is locked.
   * @default 1
   */
  @input level: Input<number>;

  /** In `endless` mode, the run is won after this many levels. Unset, it never ends. */
  @input nights: Input<number>;

  /** Your own levels in place of the campaign, as a list or JSON. Each must be winnable. */
  @input levels: Input<NinjaLevel[]>;

  /**
   * Lives for each level, from 1 to 99.
   * @default 3
   */
  @input lives: Input<number>;

  /** Captures cost nothing, and the run counts as assisted. */
  @input practice: Input<boolean>;

  /**
   * The size and length of generated levels. Unset, the player chooses.
   * @default medium
   */
  @input difficulty: Input<'easy' | 'medium' | 'hard'>;

  readonly #model: NinjaModel = {
    game: this.controller.model,
    menu: this.controller.menu,
    turns: this.controller.turns,
  };
  readonly #gestures = new Gestures({
    swipe: (direction) => this.#model.turns.command(direction),
    tap: (x, y) =>
      this.#model.turns.command(commandAt(this.#model.game.sim!, this.renderRoot.querySelector('.board')!, x, y)),
  });

  #guideTurn = 0;
  #guideTimer?: number;

  protected renderStage(): Content {
    return stage(this.#model, this.#gestures, keyList(this.#controls().slice(0, KEYS_BESIDE_BOARD)));
  }

  /** The most needed come first. */
  #controls(): Control[] {
    const { t, surroundings } = this.#model.game;
    return surroundings.touch ? [['', t('touch_move')]] : KEYS.map(([keys, does]) => [keys, t(does)]);
  }

  protected controls(): Control[] {
    const { t, screen, surroundings } = this.#model.game;
    if (!screen) return this.#controls().slice(0, KEYS_ON_SCREENS);
    return surroundings.touch ? [...this.#controls(), ['', t('touch_tools')]] : this.#controls();
  }

  protected override stats(): Stat[] {
    const { trail, par, lives, definition } = this.#model.game.sim!;
    return [
      ...super.stats(),
      { name: 'moves', value: `${trail.moves}/${par}` },
      { name: 'lives', value: definition.practice ? '∞' : lives, alert: lives < 2 && lives < definition.lives },
    ];
  }

  protected override renderChoices(): Content {
    return this.controller.menu.endless ? super.renderChoices() : nothing;
  }

  protected override renderStartButtons(): Content {
    const { game, menu } = this.#model;
    const level = menu.nextLevel;
    const plainLabel = game.offers.leading ? 'new_game' : 'play';
    const label = game.t(level > 1 && !menu.endless ? 'play_level' : plainLabel, { level });
    return [startButtons(game, label, () => menu.play()), menuLinks(this.#model)];
  }

  protected override renderHelp(): Content {
    return [guide(this.#model.game.t, this.#guideTurn), super.renderHelp()];
  }

  protected override breakdown(): Figure[] {
    const { t, sim } = this.#model.game;
    const { totals, player } = sim!;
    const figures: Figure[] = [
      [t('levels_cleared'), totals.levels],
      [t('total_stars'), totals.stars],
      [`${t('moves')} / ${t('par')}`, totals.par && `${totals.moves} / ${totals.par}`],
      [t('combo'), player.bestCombo],
      [t('captures'), totals.captures],
      [t('hints'), totals.hints],
    ];
    return figures.filter(([, value]) => value);
  }

  protected override renderDetails(ending: Ending): Content {
    const { game, menu } = this.#model;
    const { t } = game;
    const sim = game.sim!;
    const level = sim.level + 1;
    const canSkip = !sim.definition.endless && hasListedNext(sim) && menu.progressOf(sim).isOpen(level);
    return [
      sim.status === 'won' && !sim.definition.custom
        ? html`${vignette(RABBIT, PRINCESS)}
            <p class="note">${t('ending')}</p>`
        : nothing,
      canSkip ? button(t('play_level', { level }), () => menu.playLevel(level), { part: 'next-button' }) : nothing,
      rivalRoute(this.#model, sim),
      super.renderDetails(ending),
    ];
  }

  protected override renderScreen(): Content {
    const { game, menu } = this.#model;
    const { t, screen, sim } = game;
    switch (screen) {
      case 'story':
        return sheet(this.#model, screen, story(this.#model));
      case 'levels':
        return sheet(this.#model, screen, levelList(this.#model), 'wide');
      case 'guide':
        return sheet(this.#model, screen, this.renderHelp(), 'wide');
      case 'settings':
        return sheet(this.#model, screen, settings(this.#model));
      case 'tally':
        return sheet(this.#model, screen, [
          this.renderScore(game.ending!),
          comparison(game, game.ending!),
          bestTable(game, game.ending!),
        ]);
      case 'endless':
        return sheet(this.#model, screen, [
          html`<p>${t('endless_about')}</p>`,
          super.renderChoices(),
          this.gate(button(t('play'), () => menu.playEndless(), { look: 'primary', part: 'start-button' })),
        ]);
    }
    return game.status === 'started' && sim!.stars ? cleared(this.#model, sim!) : super.renderScreen();
  }

  /** The guards in the guide take a turn on every beat, for as long as it can be seen. */
  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const { screen, presence } = this.#model.game;
    if ((screen !== 'guide' && screen !== 'help') || !presence.visible) return;
    this.#guideTimer ??= setTimeout(() => {
      this.#guideTimer = undefined;
      this.#guideTurn++;
      this.requestUpdate();
    }, GUIDE_BEAT_MS);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#guideTimer);
    this.#guideTimer = undefined;
  }
}
