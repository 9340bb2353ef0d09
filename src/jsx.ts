/* eslint @typescript-eslint/no-namespace: ["error", { allowDeclarations: true }] -- JSX is a namespace of React's */
/* eslint @typescript-eslint/no-empty-object-type: ["error", { allowInterfaces: "with-single-extends" }] -- merges into React's */
// Types alone: the games' own tags in React's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { GameEventMap, GameProps, GameTag } from './index.js';
import type { GameAttributes } from './props.js';

/** React 19 listens for whatever follows `on`, exactly as it is spelt. */
type Listeners = { [Type in keyof GameEventMap as `on${Type}`]?: ((event: GameEventMap[Type]) => void) | undefined };

type Common<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;

type GameElements = {
  [Tag in GameTag]: GameProps<Tag> &
    GameAttributes<Tag> &
    Listeners &
    Omit<Common<HTMLElementTagNameMap[Tag]>, keyof GameProps<Tag>>;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends GameElements {}
  }
}
