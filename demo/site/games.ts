import type { GameTag } from 'arcade-elements';
import games from './games.json' with { type: 'json' };

export type { GameTag };
export type Game = HTMLElementTagNameMap[GameTag];

/** Attributes by name. A flag that is on is the empty text. */
export type Attributes = Record<string, string>;

export const TAGS = Object.keys(games) as GameTag[];

export const nameOf = (tag: GameTag): string => games[tag].name;

/** Resolves once a game's tag is defined. After a failure the loader tries again by itself, for a game that is in view. */
export async function loadGame(tag: GameTag): Promise<void> {
  if (location.protocol !== 'file:') {
    import(new URL('dist/cdn/loader.js', document.baseURI).href)
      .then((loader: { loadGame(tag: string): Promise<void> }) => loader.loadGame(tag))
      .catch(reportError);
  }
  await customElements.whenDefined(tag);
}

export function setAttributes(game: Game, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
}

/** Starts a run, and gives it the screen and the keys. */
export async function play(game: Game): Promise<void> {
  game.scrollIntoView({ block: 'nearest' });
  if (await game.start()) game.focus();
}
