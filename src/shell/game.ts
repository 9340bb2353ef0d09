// What a game supplies, and what it is given. What it wants to hear of, it hears from the kernel's events.
import type { Job } from '../core/job.js';
import type { Fields } from '../core/json.js';
import type { Run } from '../core/Run.js';
import type { GameTypes } from '../core/types.js';
import type { FeatureAccess } from './features/commands.js';
import type { GameBasics, Words } from './kernel/game.js';
import type { KeyPress, Pad, PadButton } from './kernel/input/keys.js';
import type { Kernel } from './kernel/kernel.js';
import type { RivalResult } from './kernel/options/runInfo.js';
import type { GameStatus } from './kernel/page/events.js';
import type { Action } from './kernel/screens/Screens.js';
import type { Ending } from './kernel/session/Recorder.js';
import type { GameResult } from './kernel/store/results.js';
import type { Translate } from './kernel/texts/text.js';
import type { Figure } from './view/figures.js';
import type { Content, Control } from './view/widgets.js';

export interface Game<G extends GameTypes, Own extends Play<G> = Play<G>> extends GameBasics<G> {
  /** Makes the game's input and drawing for one element. */
  setUp(shell: Shell<G>): Own;
  /** What suits this game on the statistics screen, given each puzzle's first result. There is at least one. */
  figures?(results: readonly GameResult[], t: Translate): Figure[];
  racing?: Racing<G>;
}

/** A game in one element. */
export interface Play<G extends GameTypes> {
  /** A key in a started game. Return whether the game took it; if not, the shell has `p`, `q` and `?`. */
  onKey?(press: KeyPress, sim: G['sim']): boolean;
  /** A new press of a gamepad's button in a started game. Without it, the game takes no gamepad. */
  onPad?(button: PadButton, pad: number): void;
  /** The steps in which an action is played, as to add a level that is ready. Each is played before the next is taken. */
  steps?(action: G['action']): Iterable<G['action']>;
  /** The game time that passes for `ms` of real time, or of viewing time in a replay. */
  pace?(sim: G['sim'], ms: number): number;
  /** Turns what the host and the player asked for into a run's options. Without it, `rules.options` does. */
  completeOptions?(requested: Fields): G['options'];
  /** A run is being continued: `recall` what the player chose for it. Without it, the difficulty is recalled. */
  recall?(options: Fields): void;

  /** The board and any touch controls. It fills a size container, so `cqw` and `cqh` measure the room. */
  stage(): Content;
  /** The few controls that a newcomer needs on this device. */
  controls(): Control[];
  /** Without it, the score. At 280 px there is room for about three figures. */
  hud?(): Content;
  /** The game's share of the start screen. Without `choices`, the difficulty is offered. An `uncounted` run has no standing to tell. */
  start?(): ScreenShare & { choices?: Content; uncounted?: boolean };
  /** More buttons for the pause screen. */
  pause?(): Content;
  /** The game's share of the result screen, while its run is at hand. `details` are one press away. */
  result?(sim: G['sim'], ending: Ending): ScreenShare & { details?: () => Content };
  /** The body of the help screen. Without it, `keys`, which lists the controls. */
  help?(keys: Content): Content;
}

export interface ScreenShare {
  /** Changes to the button that starts a run. */
  play?: Partial<Action>;
  actions?: (Action | false | undefined)[];
  extra?: Content;
}

export interface Racing<G extends GameTypes> {
  /** The player's choices that a link makes for them, so that the start screen describes the game on offer. */
  choices?: readonly string[];
  /** How a rival was doing at this point of the player's run, in a few words that give nothing away. */
  ghostText?(t: Translate, ghost: Ghost<G>, sim: G['sim']): string;
  /** A rounder time, no later than `ms`, at which a move gives the same result. Round times make a link shorter. */
  roundTime?(ms: number, definition: G['definition']): number;
  /** The `next-level` action that follows this sim, generated in slices. A link leaves its levels out. */
  generateLevel?(sim: G['sim']): Job<G['action']>;
  /** What decides a race, if not what ranks results: figures, the weightiest first, and what to beat in words. */
  measure?(result: RivalResult, t: Translate): { merit: number[]; text: string };
}

/** The running game, as a game and a feature see it: the kernel's parts, and short ways to what is read most. */
export interface Shell<G extends GameTypes> extends Kernel<G> {
  readonly game: Game<G>;
  readonly play: Play<G>;
  readonly features: FeatureAccess;
  readonly status: GameStatus;
  /** The screen that lies over the status's own, such as `help`. */
  readonly screen: string | undefined;
  /** The sim to draw: the replay's, the run's or the start screen's. Never change it. */
  readonly sim: G['sim'] | undefined;
  /** The player's run, also while a replay lies over it. */
  readonly run: Run<G> | undefined;
  /** Whether the game's own buttons belong beside what is drawn, which they do not in a replay. */
  readonly takesInput: boolean;
  /** The gamepads that have been used, as of the last frame. */
  pads: readonly Pad[];
  /** The run that the player's is racing. */
  ghost?: Ghost<G>;
  words(result: RivalResult): Words;
}

/** A rival's checked run, to be looked at beside the player's. It shares no sim with the player's run. */
export interface Ghost<G extends GameTypes> {
  /** The rival's sim at the end of each level that they played. The last is the end of their run. */
  readonly levelEnds: readonly G['sim'][];
  /** The rival's sim after this much game time. Never change it. */
  at(ms: number): G['sim'];
}
