import { competitionOdds } from 'arcade-elements/football-sim/engine';
import type { CompetitionOptions, TeamOdds } from 'arcade-elements/football-sim/engine';
import { html, type PropertyValues } from 'lit';
import { View } from '../View.js';

const SEASONS = 10_000;
/** Typing has to rest this long before the seasons begin. */
const SETTLE_MS = 300;

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

/** Each side's chance of the title, as a bar. */
export class TitleOdds extends View {
  static override properties = { options: { attribute: false } };
  /** Another object starts the count again. */
  declare options: CompetitionOptions;

  #odds: TeamOdds[] = [];
  #isBusy = false;
  #work = new AbortController();
  #timer?: number;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('options')) return;
    this.#work.abort();
    this.#work = new AbortController();
    this.#isBusy = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#simulate(this.#work.signal), this.hasUpdated ? SETTLE_MS : 0);
  }

  async #simulate(signal: AbortSignal): Promise<void> {
    try {
      this.#odds = await competitionOdds(this.options, SEASONS, { signal });
      this.#isBusy = false;
      this.requestUpdate();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  protected override render() {
    const odds = this.#odds;
    const bar = ({ team, title: { probability, margin } }: TeamOdds) =>
      html`<div .style=${`--share:${probability / odds[0].title.probability}`}>
        <dt translate="no">${team}</dt>
        <dd><b>${percent(probability)}</b> <span class="note">±${(margin * 100).toFixed(1)}</span></dd>
      </div>`;
    const alike = odds.some(({ rated }) => !rated) ? ' Sides without ratings are rated alike.' : '';
    const seasons = SEASONS.toLocaleString('en');
    return html`<section class="panel">
      <h2>Title odds before you play</h2>
      <p class="note" role="status">
        ${this.#isBusy ? `Playing ${seasons} seasons…` : `From ${seasons} seasons, by the sheets alone. The Odds tab follows your play.${alike}`}
      </p>
      <div class="bars" role="group" tabindex="0" aria-label="Each side’s chance" aria-busy=${this.#isBusy}>
        ${odds.length ? html`<dl>${odds.map(bar)}</dl>` : ''}
      </div>
    </section>`;
  }
}

customElements.define('title-odds', TitleOdds);
