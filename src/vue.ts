/* eslint @typescript-eslint/no-empty-object-type: ["error", { allowInterfaces: "always" }] -- merges into Vue's */
// Types alone: the elements' tags in Vue's templates.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { CompanionProps, CompanionTag, GameProps, GameTag } from './index.js';
import type { CompanionHandlers, OwnHandlers, TemplateHandlers } from './props.js';

/** `auto-pause` also takes a boolean, which is how a template binds a switch. */
type Props<Tag extends GameTag> = Omit<GameProps<Tag>, 'autoPause'> & {
  autoPause?: GameProps<GameTag>['autoPause'] | boolean;
};

/** Vue's checker reads a tag's props and listeners from `$props`, and gives a template ref the instance's type. */
type GameComponents = {
  [Tag in GameTag]: new () => HTMLElementTagNameMap[Tag] & {
    $props: Props<Tag> & TemplateHandlers<Tag> & Omit<HTMLAttributes, keyof GameProps<Tag>> & PublicProps;
  };
};

type CompanionComponents = {
  [Tag in CompanionTag]: new () => HTMLElementTagNameMap[Tag] & {
    $props: CompanionProps<Tag> &
      CompanionHandlers &
      OwnHandlers<Tag> &
      Omit<HTMLAttributes, keyof CompanionProps<Tag>> &
      PublicProps;
  };
};

declare module 'vue' {
  interface GlobalComponents extends GameComponents, CompanionComponents {}
}
