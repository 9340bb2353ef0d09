// What is said over any screen.
import { html, nothing } from 'lit';
import type { GameTypes } from '../../core/types.js';
import type { GameModel } from '../model.js';
import { button, type Content } from './widgets.js';

/** Tells the player of a paused run what another tab has done with it. */
export function elsewhereNotice<G extends GameTypes>({ t, status, screen, autosave }: GameModel<G>): Content {
  const elsewhere = status === 'paused' && !screen && autosave.elsewhere;
  if (!elsewhere) return nothing;
  const text = t(elsewhere.finished ? 'finished_elsewhere' : 'moved_on');
  return html`<p class="toast" part="other-tab" role="alert">${text}</p>`;
}

/** Tells the player that code could not be fetched, with the way to ask for it again. */
export function notLoadedNotice<G extends GameTypes>(game: GameModel<G>): Content {
  const { t, lateCode } = game;
  if (!lateCode.failed) return nothing;
  return html`<p class="toast" part="not-loaded" role="alert">
    ${t('not_loaded')}${button(t('retry'), () => game.retryFetching(), { part: 'retry-button' })}
  </p>`;
}
