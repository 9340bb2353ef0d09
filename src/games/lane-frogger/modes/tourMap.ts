// The map of the tour, and the list of what a board's stars are for.
import { html, nothing } from 'lit';
import { card, classNames, clockText, closeButton, icon, note, obstacleOf, stars } from '../../../shell/index.js';
import type { Content, Shell, Translate } from '../../../shell/index.js';
import type { FroggerPlace } from '../engine/boardTypes.js';
import type { FroggerTypes } from '../engine/types.js';
import { STARS, type BoardRecord } from '../tourProgress.js';

interface Stop {
  level: number;
  place: FroggerPlace;
  stars: number;
  bestMs?: number;
  isOpen: boolean;
}

const LOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';
const TICK = 'M5 13l5 5 9-12';
const CROSS = 'M7 7l10 10M17 7 7 17';

/** Each place's skyline, on a grid of 120 by 24. */
const SKYLINES: Record<FroggerPlace, string> = {
  town: 'M0 24V14l7-6 7 6v10h3V9h11v15h3V13l6-5 6 5v11h5V7l4-7 4 7v17h4V12h14v12h3V15l7-6 7 6v9h4V6h10v18h3V14l6-5 6 5v10z',
  railway:
    'M0 24v-2h4V11h24v8h3v-8h24v8h3V6h11v6h12V5h5v7h4l4 10h12V8h-2V2h7v6h-2v14h11v2zM78 3a3 2 0 1 1 0-.1M70 2a2.5 1.5 0 1 1 0-.1',
  harbour:
    'M0 24l4-3h4l2-15H8l5-5 5 5h-2l2 15h12l-4-6h9v-4h7V7h5v4h10v4h9l-5 6h13l-2-3h9V2l10 14h-8v2h9l-3 3h11V4h-7V2h21v2h-11v17h9l3 3z',
  winter:
    'M0 24l6-9H3l7-12 7 12h-3l6 9h3l5-8h-2l5-9 5 9h-2l5 8h6v-9h-3l12-9 4 3V5h3v6l5 4h-3v9h7l7-10h-4l8-14 8 14h-4l7 10h5l5-8h-3l6-10 6 10h-3l6 8h7z',
};

export const boardTitle = (t: Translate, level: number): string => `${level}. ${t(`tour_${level}`)}`;

export const starList = (t: Translate, earned: BoardRecord, parMs: number): Content =>
  html`<ul class="goals" part="tour-stars">
    ${STARS.map(
      (star) =>
        html`<li class=${earned[star] ? 'met' : ''}>
          <span role="img" aria-label=${t(earned[star] ? 'star_won' : 'star_missed')}
            >${icon(earned[star] ? TICK : CROSS)}</span
          >
          ${t(`star_${star}`, { time: clockText(parMs) })}
        </li>`,
    )}
  </ul>`;

/** Before a board is played. It keeps its room while the time to beat is worked out. */
export const starsToWin = (t: Translate, earned: BoardRecord | undefined, parMs: number | undefined): Content =>
  html`<ul class=${classNames({ 'to-win': true, pending: !parMs })}>
    ${STARS.map(
      (star) =>
        html`<li>
          ${earned?.[star] ? html`<span role="img" class="won" aria-label=${t('star_won')}>★</span>` : html`<span aria-hidden="true">☆</span>`}
          ${t(`star_${star}`, { time: clockText(parMs ?? 0) })}
        </li>`,
    )}
  </ul>`;

function stopButton(t: Translate, stop: Stop, isNext: boolean, play: (level: number) => unknown): Content {
  const { level, isOpen, bestMs } = stop;
  const starsText = t('stars', { count: stop.stars });
  const facts = [boardTitle(t, level), isOpen ? starsText : t('locked'), bestMs && clockText(bestMs)];
  const label = facts.filter(Boolean).join(', ');
  return html`<button
    type="button"
    class=${classNames({ stop: true, next: isNext, done: stop.stars })}
    part="map-stop"
    title=${label}
    aria-label=${label}
    ?data-main=${isNext}
    ?disabled=${!isOpen}
    @click=${() => play(level)}
  >
    <b>${isOpen ? level : icon(LOCK)}</b>${stars(stop.stars, starsText)}<small>${t(`tour_${level}`)}</small>
  </button>`;
}

export function tourMap(shell: Shell<FroggerTypes>, stops: Stop[], play: (level: number) => unknown): Content {
  const { t } = shell;
  const next = stops.find((stop) => stop.isOpen && !stop.stars);
  const count = stops.reduce((sum, stop) => sum + stop.stars, 0);
  const region = ([place, skyline]: [string, string]) =>
    html`<div class="region ${place}" role="group" aria-label=${t(`place_${place}`)}>
      <svg class="skyline" viewBox="0 0 120 24" preserveAspectRatio="xMaxYMax meet" aria-hidden="true">
        <path d=${skyline} />
      </svg>
      <h3>${t(`place_${place}`)}</h3>
      <div class="stops">
        ${stops.map((stop) => (stop.place === place ? stopButton(t, stop, stop === next, play) : nothing))}
      </div>
    </div>`;
  const body = html`${closeButton(shell)}${note(t('map_stars', { count, all: stops.length * STARS.length }))}
    ${obstacleOf(shell)}
    <div class="map" part="map">${Object.entries(SKYLINES).map(region)}</div>`;
  return card('map', t('mode_tour'), body, undefined, 'wide');
}
