// Names for the published types that are generic, or are added to somebody else's interface, so that a report has them.
import type { GameProps } from 'arcade-elements';
import type {} from 'arcade-elements/jsx';
import type { GameComponent } from 'arcade-elements/react';
import type { Timeline } from 'arcade-elements/lane-frogger/engine';
import type {} from 'arcade-elements/vue';
import type { JSX } from 'react';
import type { GlobalComponents } from 'vue';

interface Uses<Tag extends 'vim-sudoku' | 'lane-frogger' | 'football-sim' | 'night-ninja'> {
  element: HTMLElementTagNameMap[Tag];
  props: GameProps<Tag>;
  react: GameComponent<Tag>;
  jsx: JSX.IntrinsicElements[Tag];
  vue: InstanceType<GlobalComponents[Tag]>['$props'];
}

export type Sudoku = Uses<'vim-sudoku'>;
export type Frogger = Uses<'lane-frogger'>;
export type Football = Uses<'football-sim'>;
export type Ninja = Uses<'night-ninja'>;
export type AnyTimeline = Timeline<'definition', 'state', 'action'>;
export type Events = Pick<GlobalEventHandlersEventMap, Extract<keyof GlobalEventHandlersEventMap, `game-${string}`>>;
