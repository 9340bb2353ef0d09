/* eslint @typescript-eslint/no-namespace: ["error", { allowDeclarations: true }] -- JSX is a namespace of React's */
/* eslint @typescript-eslint/no-empty-object-type: ["error", { allowInterfaces: "always" }] -- merges into React's */
// Types alone: the elements' own tags in React's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { CompanionProps, CompanionTag, GameEventMap, GameProps, GameTag } from './index.js';
import type { CompanionHandlers, GameAttributes, Handler, OwnEvents } from './props.js';

/** React 19 listens for whatever follows `on`, exactly as it is spelt. */
type Listeners<Tag extends GameTag> = {
  [Type in keyof GameEventMap as `on${Type}`]?: Handler<Tag, Type> | undefined;
};

type OwnListeners<Tag extends CompanionTag> = {
  [Type in keyof OwnEvents<Tag> & string as `on${Type}`]?: ((event: OwnEvents<Tag>[Type]) => void) | undefined;
};

type Common<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;

type GameElements = {
  [Tag in GameTag]: GameProps<Tag> &
    GameAttributes<Tag> &
    Listeners<Tag> &
    Omit<Common<HTMLElementTagNameMap[Tag]>, keyof GameProps<Tag>>;
};

type CompanionElements = {
  [Tag in CompanionTag]: CompanionProps<Tag> &
    OwnListeners<Tag> & { 'ongame-error'?: CompanionHandlers['onGameError'] } & Omit<
      Common<HTMLElementTagNameMap[Tag]>,
      keyof CompanionProps<Tag>
    >;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends GameElements, CompanionElements {}
  }
}
