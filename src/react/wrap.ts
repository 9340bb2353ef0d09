// Makes a React component of one of our elements.
import { createComponent } from '@lit/react';
import type { ReactiveElement } from 'lit';
import * as React from 'react';
import type { Fields } from '../core/json.js';
import type {
  CompanionHandlers,
  CompanionProps,
  CompanionTag,
  GameHandlers,
  GameProps,
  GameTag,
  HandlerName,
  OwnHandlers,
} from '../props.js';
import type { GameEventMap } from '../shell/kernel/page/events.js';

type Component<Element, Props, Handlers> = React.ForwardRefExoticComponent<
  Props & Handlers & Omit<React.HTMLAttributes<Element>, keyof Props> & React.RefAttributes<Element>
>;

/** A game as a React component. Its `ref` is the element. */
export type GameComponent<Tag extends GameTag> = Component<
  HTMLElementTagNameMap[Tag],
  GameProps<Tag>,
  GameHandlers<Tag>
>;

/** The same for an element that stands beside a game. */
export type CompanionComponent<Tag extends CompanionTag> = Component<
  HTMLElementTagNameMap[Tag],
  CompanionProps<Tag>,
  CompanionHandlers & OwnHandlers<Tag>
>;

const GAME_EVENTS: { [Type in keyof GameEventMap as HandlerName<Type>]: Type } = {
  onGameBeforeStart: 'game-before-start',
  onGameStatus: 'game-status',
  onGameScore: 'game-score',
  onGameOver: 'game-over',
  onGameLevel: 'game-level',
  onGameMoment: 'game-moment',
  onGameStored: 'game-stored',
  onGameError: 'game-error',
};

const events = { ...GAME_EVENTS, onCompetitionRound: 'competition-round', onCompetitionEnd: 'competition-end' };

/**
 * A server-rendered game draws itself before React hydrates it, so these go into the server's HTML. The other inputs
 * arrive together with the listeners, which therefore miss nothing of an autostart or a refusal.
 */
const GAME_ATTRIBUTES = ['theme', 'storage'];

/**
 * Without these a companion would show an error until it is hydrated. Objects have to wait, and so does a player's
 * `token`, since the server's HTML may be cached for others.
 */
const COMPANION_ATTRIBUTES = ['for', 'theme', 'from', 'src', 'board', 'rows', 'format', 'seed', 'view', 'storage'];

/** On an element until it has all its props. placeholders.css shows the skeleton for that long. */
const PENDING = 'data-arcade-pending';

/** React 18 warns of a layout effect on a server, where neither kind runs. */
const useCommit = globalThis.document ? React.useLayoutEffect : React.useEffect;

/**
 * Sets the inputs that have changed since the last render. @lit/react would set them all, and an element reads an
 * object again each time, because a plain page may have changed it in place.
 */
function useInputs(element: React.RefObject<HTMLElement | null>, inputs: Fields): void {
  const lastInputs = React.useRef<Fields>({});
  useCommit(() => {
    for (const name of Object.keys({ ...lastInputs.current, ...inputs })) {
      if (!Object.is(inputs[name], lastInputs.current[name])) Reflect.set(element.current!, name, inputs[name]);
    }
    lastInputs.current = inputs;
  });
}

function wrap(
  tagName: string,
  ownClass: new () => HTMLElement,
  displayName: string,
  attributes: PropertyKey[],
): unknown {
  // @lit/react sets what it finds on the prototype after mounting, and leaves the rest to React.
  const prototype = new Proxy(ownClass.prototype, {
    has: (target, name) => !attributes.includes(name) && name in target,
  });
  const elementClass = { prototype } as typeof HTMLElement;
  const Wrapper = createComponent({ react: React, tagName, elementClass, events, displayName });
  const { elementProperties } = ownClass as unknown as typeof ReactiveElement;

  const Element = React.forwardRef<HTMLElement, Fields>((props, ref) => {
    const element = React.useRef<HTMLElement>(null);
    const inputs: Fields = {};
    const others: Fields = { [PENDING]: '' };
    for (const [name, value] of Object.entries(props)) {
      const isInput = elementProperties.has(name) && !attributes.includes(name);
      (isInput ? inputs : others)[name] = value;
    }
    useInputs(element, inputs);
    useCommit(() => element.current!.removeAttribute(PENDING), []);
    React.useImperativeHandle(ref, () => element.current!, []);
    return React.createElement(Wrapper, { ...others, ref: element });
  });
  Element.displayName = displayName;
  return Element;
}

export const wrapGame = <Tag extends GameTag>(tag: Tag, element: new () => HTMLElementTagNameMap[Tag], name: string) =>
  wrap(tag, element, name, GAME_ATTRIBUTES) as GameComponent<Tag>;

export const wrapCompanion = <Tag extends CompanionTag>(
  tag: Tag,
  element: new () => HTMLElementTagNameMap[Tag],
  name: string,
) => wrap(tag, element, name, COMPANION_ATTRIBUTES) as CompanionComponent<Tag>;
