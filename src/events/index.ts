// Types alone: the events as a listener gets them, with details that narrow by `game`, `kind` and `phase`.
import type * as Common from '../shell/kernel/page/events.js';
import type { GameDetails, TypesByTag } from './byGame.js';
import type { SharedMoment } from './details.js';

type KnownTag = keyof GameDetails;

/** For each event that narrows, a union with a member for each of these games and each of its kinds. */
type Own<Tag extends KnownTag> = {
  [Game in Tag]: {
    score: { game: Game } & GameDetails[Game]['score'];
    over: { game: Game; stats: GameDetails[Game]['stats'] } & GameDetails[Game]['over'];
    level: { game: Game } & GameDetails[Game]['level'];
    moment: { game: Game } & (GameDetails[Game]['moment'] | SharedMoment);
  };
}[Tag];

/**
 * The last member of each union. It keeps `game` and `kind` open to any string, so that a comparison with an unknown
 * one compiles. No comparison can rule it out, so its other fields are `never`, which adds nothing to a union.
 */
type Open = Record<string, never>;
type OpenTo<Event extends 'score' | 'over'> = Record<
  { [Tag in KnownTag]: keyof GameDetails[Tag][Event] }[KnownTag],
  never
>;
type OpenOver = { stats: Open } & OpenTo<'over'>;

/** The events of the games with these tags: `GameEventsOf<'vim-sudoku'>['game-over']`. */
export interface GameEventsOf<Tag extends KnownTag = KnownTag> {
  'game-before-start': Common.GameBeforeStartEvent;
  'game-status': Common.GameStatusEvent;
  'game-score': CustomEvent<Common.GameScoreDetail & (Own<Tag>['score'] | OpenTo<'score'>)>;
  'game-over': CustomEvent<Common.GameOverDetail & (Own<Tag>['over'] | OpenOver)>;
  'game-level': CustomEvent<Common.GameLevelDetail & (Own<Tag>['level'] | Open)>;
  'game-moment': CustomEvent<Common.GameMomentDetail & (Own<Tag>['moment'] | Open)>;
  'game-stored': Common.GameStoredEvent;
  'game-error': Common.GameErrorEvent;
}

/** The tag of the game that has these types, or every tag for a game that is not known. */
type TagOf<G> = G extends TypesByTag[KnownTag]
  ? { [Tag in KnownTag]: G extends TypesByTag[Tag] ? Tag : never }[KnownTag]
  : KnownTag;

declare module '../shell/GameElement.js' {
  interface GameElement<G> {
    addEventListener<Type extends keyof Common.GameEventMap>(
      type: Type,
      listener: (this: HTMLElement, event: GameEventsOf<TagOf<G>>[Type]) => unknown,
      options?: boolean | AddEventListenerOptions,
    ): void;
    addEventListener<Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (this: HTMLElement, event: HTMLElementEventMap[Type]) => unknown,
      options?: boolean | AddEventListenerOptions,
    ): void;
    addEventListener(
      type: string,
      listener: EventListenerOrEventListenerObject,
      options?: boolean | AddEventListenerOptions,
    ): void;
    removeEventListener<Type extends keyof Common.GameEventMap>(
      type: Type,
      listener: (this: HTMLElement, event: GameEventsOf<TagOf<G>>[Type]) => unknown,
      options?: boolean | EventListenerOptions,
    ): void;
    removeEventListener<Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (this: HTMLElement, event: HTMLElementEventMap[Type]) => unknown,
      options?: boolean | EventListenerOptions,
    ): void;
    removeEventListener(
      type: string,
      listener: EventListenerOrEventListenerObject,
      options?: boolean | EventListenerOptions,
    ): void;
  }
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's
  interface GlobalEventHandlersEventMap extends GameEventsOf {}
}

export type * from '../shell/publicTypes.js';
