import { html } from 'lit';
import type { GameTypes } from '../../core/types.js';
import type { GameModel } from '../model.js';
import { closeButton } from './buttons.js';
import { bestTable } from './result.js';
import { aboutText } from './savedGames.js';
import type { Scorecard } from './Scorecard.js';
import { card, type Content } from './widgets.js';

export function lastResult<G extends GameTypes>(game: GameModel<G>, scorecard: Scorecard<G>): Content {
  const { t, offers, preferences } = game;
  const [finished] = offers.finished;
  if (!finished) return card('last-result', t('last_result'), closeButton(game));
  const ending = game.endingOf(finished);
  return card('last-result', t('last_result'), [
    closeButton(game),
    html`<p class="note">${aboutText(t, preferences.textLang, finished)}</p>`,
    scorecard.renderStored(game, ending),
    bestTable(game, ending),
  ]);
}
