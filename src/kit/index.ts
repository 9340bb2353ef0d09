// The kit: makes an element with all the shared inputs, events, screens and features from one object.
import { css, type CSSResultGroup } from 'lit';
import { refuse, show } from '../core/InputError.js';
import { rate } from '../scoring/index.js';
import { addLanguage, ALL_GAMES, define, GameController, GameElement, input, sharedVi } from '../shell/index.js';
import type { Game, Host, Locale } from '../shell/index.js';
import { fullRules } from './engine/fullRules.js';
import type { AnyAction, KitTypes } from './engine/types.js';
import { KitPlay } from './KitPlay.js';
import type { GameSpec } from './spec.js';

export { css, html, svg } from 'lit';
export type { GameSpec, View } from './spec.js';

const ENDINGS = { end_won: 'You won!', end_lost: 'Game over.', end_draw: 'A draw.' };
/** The board behind the start screen must not be the one that is about to be played. */
const SCENE_SEED = 'scene';

const boardStyles = css`
  .board {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
  }
`;

function gameOf<State, Action extends AnyAction, Options extends object>(
  spec: GameSpec<State, Action, Options>,
): Game<KitTypes<State, Action, Options>> {
  const rules = fullRules(spec.rules);
  const { texts, stars, headline } = spec;
  for (const key of ['title', 'goal']) if (!texts?.en?.[key]) refuse('texts', `en has no ${key}`);
  if (typeof spec.render !== 'function') refuse('render', 'is not a function');
  return {
    rules,
    english: { ...ENDINGS, ...texts.en },
    realTime: !!spec.rules.advance,
    setUp: (shell) => new KitPlay(shell, spec),
    preview: (options) => rules.generate({ ...options, seed: SCENE_SEED }),
    judge: ({ score }, { state }) => ({ rating: stars && rate(score, stars(state)) }),
    words: (result, t) => (headline ? { headline: headline(result, t) } : {}),
  };
}

/** Defines the tag that the rules name, and returns its class. Throws naming any fault in the object. */
export function defineGame<State, Action extends AnyAction, Options extends object>(
  spec: GameSpec<State, Action, Options>,
): new () => GameElement<KitTypes<State, Action, Options>> {
  type G = KitTypes<State, Action, Options>;
  const game = gameOf(spec);
  const tag = game.rules.game;

  class Controller extends GameController<G> {
    constructor(host: Host) {
      super(host, game, {});
    }
  }

  class KitGame extends GameElement<G> {
    static override styles: CSSResultGroup = [GameElement.styles, boardStyles, spec.styles ?? []];

    readonly controller: GameController<G> = new Controller(this);
  }

  for (const name of Object.keys(spec.rules.options ?? {})) {
    if (name in KitGame.prototype)
      refuse('options', `${show(name)} is a name that every game's element has; use another`);
    input(KitGame.prototype, name);
  }
  for (const [language, texts] of Object.entries(spec.texts).filter(([code]) => code !== 'en')) {
    addLanguage(language, { [tag]: texts as Locale, ...(language === 'vi' && { [ALL_GAMES]: sharedVi }) });
  }
  define(tag, KitGame);
  return KitGame;
}
