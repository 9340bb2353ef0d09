import { html, nothing } from 'lit';
import type { GameTypes } from '../../core/types.js';
import type { GameController } from '../GameController.js';
import type { Ending } from '../RunController.js';
import { ratingView, shareText } from './result.js';
import { button, type Content } from './widgets.js';

export const streakNote = <G extends GameTypes>({ streak, t }: GameController<G>): Content =>
  streak ? html`<p class="note" part="streak">${t('streak', { count: streak })}</p>` : nothing;

/** A run's score and rating, with the buttons that watch and share it. */
export class Scorecard<G extends GameTypes> {
  /** The result that the share button was last pressed for, and its text if the clipboard refused it. */
  #shared?: { ending: Ending; text: string };

  render(game: GameController<G>, ending: Ending, headline: string, main?: Content, other?: Content): Content {
    const { t } = game;
    const shared = this.#shared?.ending === ending ? this.#shared : undefined;
    const share = async () => {
      const text = shareText(t, ending, headline);
      this.#shared = { ending, text: (await game.copy(text)) ? '' : text };
      game.host.requestUpdate();
    };
    return html`<b class="score" translate="no" .textContent=${headline}></b>
      ${ratingView(t, ending.rating)}${streakNote(game)}${main}
      <div class="row">
        ${button(t('replay'), () => game.watch(ending.save(), 'player'), { part: 'watch-button' })}
        ${button(t(shared && !shared.text ? 'copied' : 'share'), share, { part: 'share-button' })}${other}
      </div>
      ${shared?.text ? html`<output class="note">${shared.text}</output>` : nothing}`;
  }
}
