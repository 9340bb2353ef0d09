// The types that the framework entries share. They are derived from the element classes, so a new input needs no line here.
import type { LitElement } from 'lit';
import type { CompetitionEventMap, FootballCompetition } from './companions/football-competition/index.js';
import type { GameArchive } from './companions/game-archive/index.js';
import type { GameHub } from './companions/game-hub/index.js';
import type { GameLeaderboard } from './companions/game-leaderboard/index.js';
import type { GameTypes } from './core/types.js';
import type { GameDetails } from './events/byGame.js';
import type { GameEventsOf } from './events/index.js';
import type { Input } from './shell/define.js';
import type { GameElement } from './shell/GameElement.js';
import type { GameErrorEvent, GameEventMap } from './shell/kernel/page/events.js';

type Tags = HTMLElementTagNameMap;

/** The tag of any game. */
export type GameTag = {
  [Tag in keyof Tags]: Tags[Tag] extends Pick<GameElement<GameTypes>, 'status' | 'stopWatching'> ? Tag : never;
}[keyof Tags];

interface Companions {
  'football-competition': FootballCompetition;
  'game-archive': GameArchive;
  'game-hub': GameHub;
  'game-leaderboard': GameLeaderboard;
}

/** The tag of any element that stands beside a game. */
export type CompanionTag = keyof Companions;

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

type Props<Element> = { [Name in keyof Pick<Element, InputName<Element>>]?: Prop<Element[Name]> };

/** A game's inputs by their property names: `GameProps<'vim-sudoku'>`. */
export type GameProps<Tag extends GameTag> = Props<Tags[Tag]>;

/** A companion's inputs: `CompanionProps<'game-archive'>`. */
export type CompanionProps<Tag extends CompanionTag> = Props<Companions[Tag]>;

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

/** A game's inputs by their attribute names, where those differ. An attribute holds no object or function. */
export type GameAttributes<Tag extends GameTag> = {
  [Name in keyof GameProps<Tag> as Exclude<Kebab<Name>, Name>]?: Exclude<GameProps<Tag>[Name], object>;
};

type Pascal<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${Pascal<Rest>}`
  : Capitalize<Name>;

export type HandlerName<Type> = Type extends `game-${infer Name}` ? `onGame${Pascal<Name>}` : never;

type EventsOf<Tag extends GameTag> = GameEventsOf<Tag & keyof GameDetails>;

/**
 * This game's event under any string, but the plain event under `caller`. TypeScript compares two handlers with their
 * `Side` erased, which selects the number index, so that is plain too.
 */
type EventFor<Tag extends GameTag, Type extends keyof GameEventMap> = Record<'caller' | number, GameEventMap[Type]> &
  Record<string, EventsOf<Tag>[Type]>;

/**
 * A handler prop. Its body sees the event of its own game, since `Side` may be any string there. A caller gets the
 * default, so the prop still takes a plain `GameOverEvent`, and can be handed to another game.
 */
export type Handler<Tag extends GameTag, Type extends keyof GameEventMap> = <Side extends string = 'caller'>(
  event: EventFor<Tag, Type>[NoInfer<Side>],
) => void;

/** `onGameOver` and the rest. */
export type GameHandlers<Tag extends GameTag> = {
  [Type in keyof GameEventMap as HandlerName<Type>]?: Handler<Tag, Type> | undefined;
};

/** The same for Vue, whose template checker never finishes reading a generic function. */
export type TemplateHandlers<Tag extends GameTag> = {
  [Type in keyof GameEventMap as HandlerName<Type>]?: ((event: EventsOf<Tag>[Type]) => void) | undefined;
};

/** Every companion fires `game-error`. */
export interface CompanionHandlers {
  onGameError?: ((event: GameErrorEvent) => void) | undefined;
}

/** What a companion fires beside that. */
export type OwnEvents<Tag extends CompanionTag> = Tag extends 'football-competition' ? CompetitionEventMap : unknown;

/** `onCompetitionRound` and `onCompetitionEnd`. */
export type OwnHandlers<Tag extends CompanionTag> = {
  [Type in keyof OwnEvents<Tag> & string as `on${Pascal<Type>}`]?: ((event: OwnEvents<Tag>[Type]) => void) | undefined;
};
