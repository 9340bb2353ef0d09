import type { CSSResultGroup } from 'lit';
import type { Difficulty } from '../../core/options.js';
import { GameElement, input, paletteStyles, type Input } from '../../shell/index.js';
import type { FroggerBoard, FroggerRulesInput } from './engine/boardTypes.js';
import type { FroggerTypes } from './engine/types.js';
import { FroggerController } from './FroggerController.js';
import { PALETTE } from './view/palette.js';
import { styles } from './view/styles.js';

/**
 * Cross the road and the river, and get a frog into every bay. Every course is proven winnable before it is played.
 *
 * @tag lane-frogger
 * @csspart stat-lives - The lives in the HUD.
 * @csspart stat-time - The timer in the HUD.
 * @csspart stat-level - The level in the HUD.
 * @csspart stat-clock - The time taken on a board of the tour.
 * @csspart stat-par - The time to beat there.
 * @csspart stat-best - The distance to beat on an endless road.
 * @csspart mode - The choice of mode.
 * @csspart twist - What the start screen says of a twist.
 * @csspart tour-board - What the start screen says of the tour's next board.
 * @csspart tour-stars - What a board's stars were won for.
 * @csspart map-button - Opens the map of the tour.
 * @csspart map - That map.
 * @csspart map-stop - A board on it.
 * @csspart next-button - Starts the tour's next board.
 * @csspart new-best - Says that a distance is the player's best.
 * @csspart stat-combo - The multiplier in the HUD.
 * @csspart combo-window - The bar that drains until the combo ends.
 * @csspart notice - The notice of a death, hint or level.
 * @csspart pad - The arrow buttons on a touch screen.
 * @csspart practice - The buttons of a practice run.
 * @csspart undo-button - Undoes a hop.
 * @csspart redo-button - Redoes a hop.
 * @csspart hint-button - Asks for a hint.
 * @csspart go-button - Lets time run after a rewind or a hint.
 * @csspart slow-button - The slow-motion toggle.
 * @cssprop --arcade-frog - The frog.
 * @cssprop --arcade-lady - The pink frog, and flowers.
 * @cssprop --arcade-water - The river and the bays.
 * @cssprop --arcade-road - The road.
 * @cssprop --arcade-curb - Pavements.
 * @cssprop --arcade-grass - Verges.
 * @cssprop --arcade-bush - The far bank, and the woods round the board.
 * @cssprop --arcade-wood - Logs, rafts, planks and hedgehogs.
 * @cssprop --arcade-gravel - Railway ballast, and the docks.
 * @cssprop --arcade-brick - Roofs.
 * @cssprop --arcade-snow - Snow on the ground.
 * @cssprop --arcade-ice - Floes.
 * @cssprop --arcade-storm - The storm on an endless road.
 * @cssprop --arcade-fog - Fog.
 * @cssprop --arcade-fur - Otters and sleepers.
 * @cssprop --arcade-lily - Lily pads, reeds and turtles' limbs.
 * @cssprop --arcade-turtle - Turtles' shells.
 * @cssprop --arcade-reptile - Crocodiles.
 * @cssprop --arcade-paint-red - Red vehicles, and open mouths.
 * @cssprop --arcade-paint-blue - Blue vehicles.
 * @cssprop --arcade-paint-yellow - Yellow vehicles, insects and the hint's arrow.
 * @cssprop --arcade-paint-purple - Purple vehicles, and snakes.
 * @cssprop --arcade-ink - The art's outlines, tyres and glass.
 * @cssprop --arcade-chalk - The art's white.
 * @cssprop --arcade-shade - The art's shadows; translucent.
 * @cssprop --arcade-shine - The art's highlights; translucent.
 * @cssprop --arcade-beam - Headlight beams; translucent.
 */
export class LaneFrogger extends GameElement<FroggerTypes> {
  /** @internal */
  static override styles: CSSResultGroup = [GameElement.styles, paletteStyles(PALETTE), styles];

  /** The game's Lit reactive controller. */
  readonly controller: FroggerController = new FroggerController(this);

  /**
   * The classic game, the tour of 20 boards, or the endless road. Unset, the player chooses.
   * @default arcade
   */
  @input mode: Input<'arcade' | 'tour' | 'endless'>;

  /**
   * What is different about an endless road. `daily` lets the seed choose, and is the default for a daily seed.
   * @default none
   */
  @input twist: Input<'none' | 'fog' | 'rush-hour' | 'flood' | 'daily'>;

  /**
   * A built-in board with its rules.
   * @default classic
   */
  @input preset: Input<'classic' | 'curb-hopper'>;

  /** A board of your own, as an object or JSON. It must be winnable. */
  @input board: Input<FroggerBoard>;

  /** Rules to change, as an object or JSON. They are merged over the preset's. */
  @input rules: Input<FroggerRulesInput>;

  /**
   * The speed and density of the lanes. Unset, the player chooses.
   * @default medium
   */
  @input difficulty: Input<Difficulty>;

  /**
   * The first level, from 1 to the `levels` rule. On the tour, the board; unset, the player's next.
   * @default 1
   */
  @input level: Input<number>;

  /**
   * Frogs to start with, from 1 to 9. An endless road has 1, unless it is a daily.
   * @default 3
   */
  @input lives: Input<number>;

  /**
   * Each frog's time, from 10 to 300 seconds, or 0 for no timer.
   * @default 60
   */
  @input seconds: Input<number>;

  /**
   * Seconds that a diving piece stays up, from 3 to 12.
   * @default 5
   */
  @input turtleSurface: Input<number>;

  /**
   * Seconds that a diving piece stays under, from 0.6 to 2.
   * @default 1.1
   */
  @input turtleUnderwater: Input<number>;

  /** New furthest rows and bays in quick succession build a multiplier. */
  @input combo: Input<boolean>;

  /** Gives the player rewind, redo and hints. The run counts as assisted. */
  @input practice: Input<boolean>;

  /** The solver plays behind the start screen, and fires no events. */
  @input demo: Input<boolean>;
}
