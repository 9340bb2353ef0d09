// The types that the framework entries share. All are derived from the element classes, so a new input or game needs no line here.
import type { LitElement } from 'lit';
import type { GameTypes } from './core/types.js';
import type { Input } from './shell/element/define.js';
import type { GameEventMap } from './shell/page/events.js';
import type { GameHost } from './shell/element/GameHost.js';

type Tags = HTMLElementTagNameMap;

/** The tag of any game. */
export type GameTag = {
  [Tag in keyof Tags]: Tags[Tag] extends Pick<GameHost<GameTypes>, 'status' | 'stopWatching'> ? Tag : never;
}[keyof Tags];

/** Only an input can be `undefined`: outputs are `null` when empty. */
type InputName<Game> = {
  [Name in Exclude<keyof Game, keyof LitElement>]: undefined extends Game[Name] ? Name : never;
}[Exclude<keyof Game, keyof LitElement>];

/** A value, or its text in an attribute. A keyword is only itself, so that a misspelt one fails to compile. */
type Spelt<Value> = Value extends boolean
  ? Value | `${Value}` | ''
  : Value extends number
    ? Value | `${Value}`
    : Value extends (...args: never[]) => unknown
      ? Value
      : Value extends object
        ? Value | string
        : Value;

type Prop<Property> = [Property] extends [Input<infer Value>] ? Spelt<Value> | null | undefined : never;

/** A game's inputs by their property names: `GameProps<'vim-sudoku'>`. */
export type GameProps<Tag extends GameTag> = {
  [Name in keyof Pick<Tags[Tag], InputName<Tags[Tag]>>]?: Prop<Tags[Tag][Name]>;
};

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

/** A game's inputs by their attribute names, where those differ. An attribute holds no object or function. */
export type GameAttributes<Tag extends GameTag> = {
  [Name in keyof GameProps<Tag> as Exclude<Kebab<Name>, Name>]?: Exclude<GameProps<Tag>[Name], object>;
};

export type HandlerName<Type> = Type extends `game-${infer Name}` ? `onGame${Capitalize<Name>}` : never;

/** `onGameOver` and the rest. */
export type GameHandlers = {
  [Type in keyof GameEventMap as HandlerName<Type>]?: ((event: GameEventMap[Type]) => void) | undefined;
};
