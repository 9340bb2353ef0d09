import type { CSSResultGroup } from 'lit';
import type { Difficulty } from '../../core/options.js';
import { GameElement, input, paletteStyles, type Input } from '../../shell/index.js';
import type { FootballTypes } from './engine/simTypes.js';
import type { Control as Controlled, Preset, ScenarioInput, TeamId, TeamsInput } from './engine/types.js';
import { FootballController } from './FootballController.js';
import { PALETTE } from './view/palette.js';
import { styles } from './view/styles/index.js';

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
 * @csspart watch-button - Starts a scenario for watching, beside Play.
 * @csspart manage-button - Starts a managed match, or opens the manager's screen.
 * @csspart manager-screen - The manager's screen.
 * @csspart team-sheet - The players on that screen's pitch.
 * @csspart bench - Its substitutes.
 * @csspart formations - Its choice of formation.
 * @csspart observations - Its remarks on the match.
 * @csspart play-on-button - Closes it, and gives the orders.
 * @csspart crest - A club's crest.
 * @csspart clubs-button - Opens the choice of clubs.
 * @csspart clubs-screen - The choice of clubs.
 * @csspart club - Each club on that screen.
 * @csspart story - A scenario's story and task.
 * @csspart watch-goal-button - Shows a goal again, from the result screen.
 * @csspart share-goal-button - Shares a goal.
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

  /** The match's length, from 1 to 120. Unset, it is 90 for a scenario and for a realistic match that nobody plays, and otherwise 6. */
  @input minutes: Input<number>;

  /**
   * The speed multiplier, from 0.25 to 64. It never changes a watched match's result.
   * @default 1
   */
  @input speed: Input<number>;

  /** `highlights` fast-forwards a watched match between attacks. Unset, it is `highlights` in realistic and `full` in classic. */
  @input playback: Input<'highlights' | 'full'>;

  /**
   * The side that a person plays. Unset, the start screen offers Watch and Play, and `start()` plays only a scenario.
   * @default none
   */
  @input control: Input<Controlled>;

  /**
   * The side that a person manages, while the computer plays both. Unset, the start screen offers Manage.
   * @default none
   */
  @input manage: Input<TeamId | 'none'>;

  /**
   * The seed draws a club for each side that `teams` leaves out, and the player may pick others.
   * @default false
   */
  @input clubs: Input<boolean>;

  /** Starts late, with a task: `{ minute, score, goal, redCard, setPiece }` as an object or JSON, or `random`. */
  @input scenario: Input<ScenarioInput>;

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
}
