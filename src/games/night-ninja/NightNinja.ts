import type { CSSResultGroup } from 'lit';
import { GameElement, input, type Input } from '../../shell/index.js';
import type { NinjaTypes } from './engine/createRules.js';
import type { NinjaLevel } from './engine/types.js';
import { NinjaController } from './NinjaController.js';
import { styles } from './view/styles/index.js';

/**
 * A turn-based stealth puzzle: a ninja rabbit slips past the lanterns of a vegetable kingdom.
 *
 * @tag night-ninja
 * @csspart briefing - The level's title, and its briefing or the latest message.
 * @csspart aim - The line that says where to go, and the level's par.
 * @csspart legend - The legend for the two kinds of light.
 * @csspart toolbar - The row of buttons beside the board.
 * @csspart wait-button - Waits a turn.
 * @csspart throw-button - Aims a pebble, on a level that has one.
 * @csspart undo-button - Undoes a turn.
 * @csspart redo-button - Redoes a turn.
 * @csspart restart-button - Restarts the level.
 * @csspart hint-button - Shows the next move.
 * @csspart next-button - Starts the next level or chapter.
 * @csspart stat-moves - The moves and par in the HUD.
 * @csspart stat-lives - The lives in the HUD.
 * @csspart menu - The main menu's buttons.
 * @csspart levels-button - Opens level select.
 * @csspart endless-button - Opens the endless screen.
 * @csspart story-button - Opens the story.
 * @csspart guide-button - Opens the guide.
 * @csspart settings-button - Opens the settings.
 * @csspart map - The map of the chapters in level select.
 * @csspart chapter-button - Each chapter on the map.
 * @csspart carrot - A level's carrot, beside its stars.
 * @csspart chapter - The choice of a chapter on the endless screen.
 * @csspart rising - The choice of rising nights on that screen.
 * @csspart level-button - Each level in level select.
 * @csspart skip-button - Skips the story.
 * @csspart reset-button - Erases progress.
 * @csspart levels-screen - Level select.
 * @csspart endless-screen - The screen that starts an endless run.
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
   * The chapters' levels, or generated ones without end. Unset, the menu offers both.
   * @default campaign
   */
  @input mode: Input<'campaign' | 'endless'>;

  /**
   * The chapter to start in, even if it is locked. Generated levels take its look and mechanics, and your own its look.
   * @default 1
   */
  @input chapter: Input<1 | 2 | 3>;

  /** In `endless` mode, each night is harder than the last, from one that a newcomer wins. */
  @input rising: Input<boolean>;

  /** In `endless` mode, the mechanic that every night turns on. Unset, those of the chapter take turns. */
  @input mechanic: Input<'lever' | 'key' | 'grass' | 'mirror' | 'pebble' | 'slide' | 'hound' | 'plank'>;

  /**
   * The level of that chapter to start on, even if it is locked.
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
}
