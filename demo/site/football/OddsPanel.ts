import { matchDefinition, matchOdds } from 'arcade-elements/football-sim/engine';
import type { Estimate, MatchOdds, MatchOptions } from 'arcade-elements/football-sim/engine';
import { html, type PropertyValues } from 'lit';
import { View } from '../View.js';
import { segments } from '../widgets.js';

/** The first is played unasked, so it is one that a phone can afford. */
const COUNTS = ['20', '100', '400'];
/** Even those take seconds, so these few give a rough answer meanwhile. */
const ROUGH_COUNT = 3;
const SCORES_SHOWN = 5;
/** Typing has to rest this long before the matches begin. */
const SETTLE_MS = 400;

const percent = (share: number) => Math.round(share * 100);

/** The odds of a match, from playing it many times in the page. */
export class OddsPanel extends View {
  static override properties = { options: { attribute: false } };
  /** Another object starts the count again. */
  declare options: MatchOptions;

  #count = COUNTS[0];
  #odds?: MatchOdds;
  /** From 0 to 1, while matches are being played. */
  #progress?: number;
  #work = new AbortController();
  #timer?: number;

  #begin(count: string, delayMs = 0): void {
    this.#work.abort();
    clearTimeout(this.#timer);
    this.#work = new AbortController();
    this.#count = count;
    this.#show(0);
    this.#timer = setTimeout(() => this.#simulate(this.#work.signal), delayMs);
  }

  async #simulate(signal: AbortSignal): Promise<void> {
    try {
      this.#odds ??= await matchOdds(this.options, ROUGH_COUNT, { signal });
      this.#show(0);
      this.#odds = await matchOdds(this.options, +this.#count, { signal, onProgress: (done) => this.#show(done) });
      this.#show(undefined);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  #show(progress: number | undefined): void {
    this.#progress = progress;
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('options')) return;
    this.#odds = undefined;
    this.#begin(COUNTS[0], this.hasUpdated ? SETTLE_MS : 0);
  }

  #outcome(label: string, color: string, estimate?: Estimate) {
    return html`<div .style=${`--shirt:${color};--share:${percent(estimate?.probability ?? 0)}%`}>
      <dt translate="no">${label}</dt>
      <dd>
        <b>${estimate ? `${percent(estimate.probability)}%` : '…'}</b>
        <span class="note">${estimate && `±${percent(estimate.margin)}`}</span>
      </dd>
    </div>`;
  }

  #status(): string {
    const source = this.#odds ? `From ${this.#odds.matches} matches. ` : '';
    return source + (this.#progress === undefined ? 'More of them narrow the 95% margins.' : `Playing ${this.#count}…`);
  }

  protected override render() {
    const odds = this.#odds;
    const { teams, knockout } = matchDefinition(this.options);
    const { home, away } = teams;
    const draw = knockout ? '' : this.#outcome('Draw', 'var(--edge)', odds?.draw);
    const score = ({ home, away, probability }: MatchOdds['scores'][number]) =>
      html`<li>
        <b>${home}–${away}</b> ${knockout && home === away ? 'and penalties' : ''}
        <span class="note">${percent(probability)}%</span>
      </li>`;
    const choose = (count: string) => count === this.#count || this.#begin(count);
    return html`<section class="panel">
      <div class="bar">
        <h2>${knockout ? 'Odds of going through' : 'Odds'}</h2>
        <span class="note" aria-hidden="true">Matches</span>
        ${segments('Matches to play', COUNTS, this.#count, choose)}
      </div>
      <dl class="outcomes">
        ${this.#outcome(home.name, home.colors[0], odds?.win)} ${draw}
        ${this.#outcome(away.name, away.colors[0], odds?.loss)}
      </dl>
      <ul class="scores" aria-label="Likeliest scores">
        ${odds?.scores.slice(0, SCORES_SHOWN).map(score)}
      </ul>
      <div class="bar">
        <p class="note" role="status">${this.#status()}</p>
        <progress
          aria-label="Matches played"
          .value=${this.#progress ?? 0}
          ?hidden=${this.#progress === undefined}
        ></progress>
      </div>
    </section>`;
  }
}

customElements.define('odds-panel', OddsPanel);
