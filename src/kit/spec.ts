import type { CSSResultGroup } from 'lit';
import type { DispatchResult } from '../core/types.js';
import type { AnyAction, Result, Rules } from './engine/types.js';

/** Gives a text in the player's language, with each `{name}` filled in. */
export type Translate = (key: string, params?: Record<string, string | number>) => string;

/** `end_won`, `end_lost` and `end_draw` head the result screen. Any other key is yours, or replaces a shared text. */
export type Texts = { title: string; goal: string } & Record<string, string>;

/** What `render` is given. */
export interface View<State, Action> {
  /** Never change it. */
  state: State;
  t: Translate;
  /** Whether a person is at the controls, as they are not behind a screen or in a replay. */
  playing: boolean;
  act(action: Action): DispatchResult;
}

/** A whole game. */
export interface GameSpec<State, Action extends AnyAction, Options extends object = object> {
  rules: Rules<State, Action, Options>;
  /** By language. */
  texts: { en: Texts } & Record<string, Partial<Texts>>;
  /** Draws the board with Lit, in a box whose size is `100cqw` by `100cqh`. */
  render(view: View<State, Action>): unknown;
  styles?: CSSResultGroup;
  /** The action for a key such as `a` or `ArrowUp`. Without one, the key is the shell's or the page's. */
  onKey?(key: string, state: State): NoInfer<Action> | undefined;
  /** For the start screen and the help: keys with spaces between, and the key of the text that says what they do. */
  keys?: Record<string, string>;
  /** What a screen reader is told after each action. */
  announce?(state: State, t: Translate): string;
  /** The scores that earn one, two and three stars. */
  stars?(state: State): readonly [number, number, number];
  /** A result in a few words, wherever it is shown. Without it, the score in points. */
  headline?(result: Pick<Result, 'score'> & Required<Pick<Result, 'stats'>>, t: Translate): string;
}
