import { html, nothing } from 'lit';
import { forecast, USUAL_RUNS } from '../../../games/football-sim/engine/competition/odds.js';
import type { CompetitionState, TeamOdds } from '../../../games/football-sim/engine/competition/types.js';
import { Slicer } from '../../../shell/kernel/Slicer.js';
import type { Translate } from '../../../shell/kernel/texts/text.js';
import { note, type Content } from '../../../shell/view/widgets.js';
import { figure, team, type Model } from './model.js';
import { stageName } from './words.js';

/** The largest leagues get fewer seasons, so that a phone plays no more matches than this. */
const MOST_MATCHES = 4_000_000;
const FEWEST_RUNS = 1000;
/** Of a knockout, the last so many rounds have a column. */
const ROUNDS_SHOWN = 2;
const LEAST_SHOWN = 0.005;

/** What happened in any season is never rounded to none, nor what failed in any to all. */
function percent(t: Translate, probability: number): string {
  const text = (share: number) => t.number(share, { style: 'percent' });
  if (probability > 0 && probability < LEAST_SHOWN) return `<${text(2 * LEAST_SHOWN)}`;
  return probability < 1 && probability >= 1 - LEAST_SHOWN ? `>${text(1 - 2 * LEAST_SHOWN)}` : text(probability);
}

/** A cell for each place, as strong as its chance. */
function places(t: Translate, odds: TeamOdds): Content {
  const chances = odds.places.map(({ probability }) => probability);
  const best = Math.max(...chances);
  const text = (place: number) => t('place_chance', { place: place + 1, chance: percent(t, chances[place]) });
  return html`<td>
    <span class="places" role="img" aria-label=${t('likeliest', { place: text(chances.indexOf(best)) })}>
      ${chances.map((chance, place) => html`<i title=${text(place)} .style=${`opacity:${Math.sqrt(chance)}`}></i>`)}
    </span>
  </td>`;
}

/** The chart of each side's chances, which are worked out while it is on show. */
export class Odds {
  readonly #slicer = new Slicer();
  readonly #onChange: () => void;
  #state?: CompetitionState;
  #shown?: { edition: string; runs: number; odds: TeamOdds[] };

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  stop(): void {
    if (this.#slicer.busy) this.#state = undefined;
    this.#slicer.cancel();
  }

  render(model: Model): Content {
    const { t, career } = model;
    this.#follow(model);
    if (this.#shown?.edition !== career.edition)
      return html`<progress part="progress" aria-label=${t('tab_odds')}></progress>`;
    const { odds, runs } = this.#shown;
    const stages = odds[0].rounds
      .slice(1)
      .slice(-ROUNDS_SHOWN)
      .map(({ round }) => round);
    const hasPlaces = !odds[0].rounds.length;
    const lookOf = (stage: string) => (stage === 'final' ? 'word' : 'word roomy');
    const line = (side: TeamOdds) =>
      html`<tr class=${side.team === career.saved.club ? 'mine' : ''}>
        <th scope="row">${team(model, side.team)}</th>
        <td>
          <span class="chance" .style=${`--share:${side.title.probability / odds[0].title.probability}`}
            ><i></i><b translate="no" .textContent=${percent(t, side.title.probability)}></b
          ></span>
        </td>
        ${hasPlaces ? places(t, side) : nothing}
        ${side.rounds.filter(({ round }) => stages.includes(round)).map(({ round, probability }) => figure(percent(t, probability), lookOf(round)))}
      </tr>`;
    const margin = t.number(Math.max(...odds.map(({ title }) => title.margin)) * 100, { maximumFractionDigits: 1 });
    return html`<table class="odds" part="odds" aria-busy=${this.#slicer.busy}>
        <caption class="unseen">
          ${t('tab_odds')}
        </caption>
        <thead>
          <tr>
            <th scope="col" class="name">${t('club')}</th>
            <th scope="col" class="name">${t('title')}</th>
            ${hasPlaces ? html`<th scope="col" class="spread">${t('places', { count: odds.length })}</th>` : nothing}
            ${stages.map((stage) => html`<th scope="col" class=${lookOf(stage)}>${stageName(t, stage)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${odds.map(line)}
        </tbody>
      </table>
      ${note(t('odds_method', { runs, margin }))}`;
  }

  /** The odds on show stay until the round's results are all in. */
  #follow({ career, matchday }: Model): void {
    const { state, season, edition } = career;
    if (matchday.work?.kind === 'simulating') return this.stop();
    if (state === this.#state) return;
    this.#state = state;
    const runs = Math.min(USUAL_RUNS, FEWEST_RUNS * Math.ceil(MOST_MATCHES / season.slots.length / FEWEST_RUNS));
    const onDone = (odds: TeamOdds[]) => {
      this.#shown = { edition, runs, odds };
      queueMicrotask(this.#onChange);
    };
    this.#slicer.run(forecast(season, runs), { onDone, onError: reportError });
  }
}
