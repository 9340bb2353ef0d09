import { html, nothing } from 'lit';
import type { GameTypes, Summary } from '../../core/types.js';
import type { Shared } from '../challenge/share.js';
import type { Translate } from '../locales/text.js';
import type { GameModel } from '../model.js';
import type { Ending } from '../session/ending.js';
import { ratingView, shareText } from './result.js';
import { button, type Content } from './widgets.js';

export const streakNote = (t: Translate, streak: number): Content =>
  streak ? html`<p class="note" part="streak">${t('streak', { count: streak })}</p>` : nothing;

/** A run's score and rating, with the buttons that watch and share it. */
export class Scorecard<G extends GameTypes> {
  /** The result that the share button was last pressed for, and what became of it. */
  #shared?: Shared & { summary: Summary };

  /** The score of a run that was finished earlier, whose sim is gone. */
  renderStored(game: GameModel<G>, ending: Ending, main?: Content): Content {
    const text = game.resultText(ending.summary);
    return this.render(game, ending, { shown: text, shared: text }, main);
  }

  render(
    game: GameModel<G>,
    ending: Ending,
    headlines: { shown: string; shared: string },
    main?: Content,
    other?: Content,
  ): Content {
    const { t } = game;
    const shared = this.#shared?.summary === ending.summary ? this.#shared : undefined;
    const share = async () => {
      const shared = await game.share(ending, shareText(t, ending, headlines.shared));
      this.#shared = shared && { ...shared, summary: ending.summary };
      game.host.requestUpdate();
    };
    return html`<b class="score" translate="no" .textContent=${headlines.shown}></b>
      ${ratingView(t, ending.rating)}${streakNote(t, ending.streak ?? 0)}${main}
      <div class="row">
        ${ending.hasNoReplay ? nothing : button(t('replay'), () => game.launcher.watch(ending.save()), { part: 'watch-button' })}
        ${button(t(shared?.method === 'clipboard' ? 'copied' : 'share'), share, { part: 'share-button' })}${other}
      </div>
      ${
        shared?.method === 'text'
          ? html`<p class="note">${t('not_copied')}</p>
              <output>${shared.text}</output>`
          : nothing
      }`;
  }
}
