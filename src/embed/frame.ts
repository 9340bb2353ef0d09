// What embed.html does: it shows the game that its address names, and links it to the page around it.
import { InputError } from '../core/InputError.js';
import { ParentLink, type Game } from './ParentLink.js';
import { Query } from './query.js';

export interface FrameOptions {
  games: readonly string[];
  loadGame(tag: string): Promise<void>;
}

/**
 * Any page can frame this one and name itself, so each origin gets storage of its own. Otherwise it could export
 * what the player has stored on another site.
 */
function storageFor(origin: string | undefined, asked = ''): string {
  const isShared = !origin || origin === location.origin || asked.trim().toLowerCase() === 'off';
  return isShared ? asked : `${origin} ${asked.trim()}`;
}

/** Only the game's own inputs come from the query: never `style`, nor a handler such as `onclick`. */
function createGame(tag: string, query: Query, origin?: string): HTMLElement & Game {
  const game = document.createElement(tag) as HTMLElement & Game;
  game.className = 'game';
  const { observedAttributes } = game.constructor as unknown as { observedAttributes: string[] };
  for (const name of observedAttributes) {
    const value = name === 'storage' ? storageFor(origin, query.get(name)) : query.get(name);
    if (value !== undefined) game.setAttribute(name, value);
  }
  return game;
}

async function showGame({ games, loadGame }: FrameOptions, query: Query, origin?: string): Promise<Game> {
  const tag = query.game(games);
  document.body.dataset.game = tag;

  // Which inputs a game has is known only once it is defined. Until then this stands in, and touches no storage.
  const standIn = document.createElement(tag);
  standIn.className = 'game';
  standIn.setAttribute('storage', 'off');
  standIn.setAttribute('theme', query.get('theme') ?? '');
  document.body.append(standIn);
  // The loader reports a failure on the stand-in, and offers to try again.
  loadGame(tag).catch(() => {});
  await customElements.whenDefined(tag);

  const game = createGame(tag, query, origin);
  standIn.replaceWith(game);
  addEventListener('focus', () => {
    if (document.activeElement === document.body) game.focus({ preventScroll: true });
  });
  return game;
}

function showError(error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  const { field, message } = error;
  const alert = document.querySelector<HTMLElement>('[role=alert]')!;
  alert.textContent = message;
  alert.hidden = false;
  const detail = { game: 'embed', run: null, seed: null, field, message };
  document.dispatchEvent(new CustomEvent('game-error', { detail }));
}

export function openFrame(options: FrameOptions): void {
  const query = new Query(location.search);
  document.documentElement.lang = query.get('lang')?.trim() || 'en';
  try {
    const origin = query.origin();
    const game = showGame(options, query, origin);
    game.catch(showError);
    if (origin && parent !== window) new ParentLink(origin, game, document.querySelector('.ruler')!).open();
  } catch (error) {
    showError(error);
  }
}
