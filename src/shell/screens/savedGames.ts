import { html, nothing } from 'lit';
import type { GameTypes } from '../../core/types.js';
import { clockText, dateText, type Translate } from '../locales/text.js';
import type { GameModel } from '../model.js';
import { wasQuit } from '../storage/RunStore.js';
import { reachOf, type SavedRun } from '../storage/savedRuns.js';
import { closeButton, confirmation } from './buttons.js';
import { button, card, type Content } from './widgets.js';

/** What a stored run is, and how far it got. Release 1 stored neither, so its runs get their difficulty alone. */
export function aboutText(t: Translate, lang: string, { record }: SavedRun): string {
  const { run, about, options } = record;
  const difficulty = (options as { difficulty?: unknown } | undefined)?.difficulty;
  const phrases = about ?? (typeof difficulty === 'string' ? [[difficulty] as const] : []);
  const texts = phrases.map(([key, params]) => t(key, params));
  return (run.daily ? [dateText(`${run.seed}`, lang), ...texts] : texts).join(' · ');
}

function savedRow<G extends GameTypes>(game: GameModel<G>, saved: SavedRun): Content {
  const { t, launcher, offers, preferences } = game;
  const played = t('played_for', { time: clockText(reachOf(saved).ms) });
  const goOn = () => (wasQuit(saved) ? launcher.takeBack(saved) : launcher.continue(saved));
  return html`<li part="saved-run">
    <span>
      <b>${aboutText(t, preferences.textLang, saved)}</b>
      <small class="note">${played}${wasQuit(saved) ? ` · ${t('was_quit')}` : nothing}</small>
    </span>
    ${confirmation(game, {
      id: saved.name,
      label: t('discard'),
      question: t('discard_confirm'),
      part: 'discard-button',
      onConfirm: () => offers.discard(saved),
      beside: button(t('continue'), goOn, { part: 'continue-button' }),
    })}
  </li>`;
}

export function savedGames<G extends GameTypes>(game: GameModel<G>): Content {
  const { t, offers } = game;
  const { listed } = offers;
  const list = listed.length
    ? html`<ul class="saved">
        ${listed.map((saved) => savedRow(game, saved))}
      </ul>`
    : html`<p class="note">${t('no_saved_games')}</p>`;
  return card('saved', t('saved_games'), [closeButton(game), list]);
}
