'use client';

import { createComponent } from '@lit/react';
import type { ReactiveElement } from 'lit';
import * as React from 'react';
import type { Fields } from './core/json.js';
import { FootballSim as FootballSimElement } from './games/football-sim/FootballSim.js';
import { LaneFrogger as LaneFroggerElement } from './games/lane-frogger/LaneFrogger.js';
import { NightNinja as NightNinjaElement } from './games/night-ninja/NightNinja.js';
import { VimSudoku as VimSudokuElement } from './games/vim-sudoku/VimSudoku.js';
import type { GameProps, GameTag } from './index.js';
import type { GameHandlers, HandlerName } from './props.js';
import { define } from './shell/element/define.js';
import type { GameEventMap } from './shell/page/events.js';

export type { GameProps, GameTag };
export type * from './shell/publicTypes.js';

type Element<Tag extends GameTag> = HTMLElementTagNameMap[Tag];

/** A game as a React component. Its `ref` is the element. */
export type GameComponent<Tag extends GameTag> = React.ForwardRefExoticComponent<
  GameProps<Tag> &
    GameHandlers &
    Omit<React.HTMLAttributes<Element<Tag>>, keyof GameProps<Tag>> &
    React.RefAttributes<Element<Tag>>
>;

const events: { [Type in keyof GameEventMap as HandlerName<Type>]: Type } = {
  onGameStatus: 'game-status',
  onGameScore: 'game-score',
  onGameOver: 'game-over',
  onGameLevel: 'game-level',
  onGameMoment: 'game-moment',
  onGameStored: 'game-stored',
  onGameError: 'game-error',
};

/**
 * A server-rendered game draws itself before React hydrates it, so these go into the server's HTML. The other inputs
 * arrive together with the listeners, which therefore miss nothing of an autostart or a refusal.
 */
const BEFORE_HYDRATION: PropertyKey[] = ['theme', 'storage'];

/** React 18 warns of a layout effect on a server, where neither kind runs. */
const useCommit = globalThis.document ? React.useLayoutEffect : React.useEffect;

/**
 * Sets the inputs that have changed since the last render. @lit/react would set them all, and an element reads an
 * object again each time, because a plain page may have changed it in place.
 */
function useInputs(game: React.RefObject<HTMLElement | null>, inputs: Fields): void {
  const lastInputs = React.useRef<Fields>({});
  useCommit(() => {
    for (const name of Object.keys({ ...lastInputs.current, ...inputs })) {
      if (!Object.is(inputs[name], lastInputs.current[name])) Reflect.set(game.current!, name, inputs[name]);
    }
    lastInputs.current = inputs;
  });
}

function component<Tag extends GameTag>(tagName: Tag, element: new () => Element<Tag>, displayName: string) {
  define(tagName, element);
  // @lit/react sets what it finds on the prototype after mounting, and leaves the rest to React.
  const prototype = new Proxy(element.prototype, {
    has: (target, name) => !BEFORE_HYDRATION.includes(name) && name in target,
  });
  const elementClass = { prototype } as typeof HTMLElement;
  const Wrapper = createComponent({ react: React, tagName, elementClass, events, displayName });
  const { elementProperties } = element as unknown as typeof ReactiveElement;

  const Game = React.forwardRef<HTMLElement, Fields>((props, ref) => {
    const game = React.useRef<HTMLElement>(null);
    const inputs: Fields = {};
    const others: Fields = {};
    for (const [name, value] of Object.entries(props)) {
      const isInput = elementProperties.has(name) && !BEFORE_HYDRATION.includes(name);
      (isInput ? inputs : others)[name] = value;
    }
    useInputs(game, inputs);
    React.useImperativeHandle(ref, () => game.current!, []);
    return React.createElement(Wrapper, { ...others, ref: game });
  });
  Game.displayName = displayName;
  return Game as unknown as GameComponent<Tag>;
}

// Marked as pure so that a bundler drops each game whose component is not used.
export const FootballSim = /* @__PURE__ */ component('football-sim', FootballSimElement, 'FootballSim');
export const LaneFrogger = /* @__PURE__ */ component('lane-frogger', LaneFroggerElement, 'LaneFrogger');
export const NightNinja = /* @__PURE__ */ component('night-ninja', NightNinjaElement, 'NightNinja');
export const VimSudoku = /* @__PURE__ */ component('vim-sudoku', VimSudokuElement, 'VimSudoku');
