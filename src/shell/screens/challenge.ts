// What the screens show of a rival: the offer to race them, their readout in play, and the comparison afterwards.
import { html, nothing } from 'lit';
import type { GameTypes } from '../../core/types.js';
import { isRankedDaily, type RankedDaily } from '../challenge/rankedDaily.js';
import type { Rival, RivalResult } from '../challenge/rival.js';
import { clockText, dateText, snake } from '../locales/text.js';
import type { GameModel } from '../model.js';
import type { Ending } from '../session/ending.js';
import { button, type Content } from './widgets.js';

const nameOf = <G extends GameTypes>({ t }: GameModel<G>, rival: Rival<G>): string => rival.name || t('rival');

/** What sets a result apart from one that was checked and had no aid. */
const caveats = <G extends GameTypes>({ t }: GameModel<G>, { result, ghost }: Rival<G>): string =>
  `${result.assisted ? ` · ${t('assisted')}` : ''}${ghost ? '' : ` · ${t('unverified')}`}`;

const beatButton = <G extends GameTypes>(game: GameModel<G>, rival: Rival<G>, look = ''): Content =>
  button(game.t('beat', { result: game.resultText(rival.result) }), () => game.races.accept(rival), {
    look,
    part: 'challenge-button',
  });

/** A result in a ranked daily that cannot be played here and now. */
function rankedResult<G extends GameTypes>(game: GameModel<G>, rival: Rival<G>, daily: RankedDaily): Content {
  const date = dateText(daily.date, game.preferences.textLang, { day: 'numeric', month: 'short' });
  const text = game.t('link_ranked', { name: nameOf(game, rival), date, result: game.resultText(rival.result) });
  return html`<p class="note" part="challenge">${text}${caveats(game, rival)}</p>`;
}

/** The challenge in the page's address. */
export function challengeOffer<G extends GameTypes>(game: GameModel<G>): Content {
  const { t, invitation, races, next } = game;
  const { rival, fault } = invitation;
  if (fault) return html`<p class="error" part="challenge" role="alert">${t(`link_${snake(fault)}`)}</p>`;
  if (invitation.checking) return html`<progress part="progress" aria-label=${t('loading')}></progress>`;
  if (!rival || next.error) return nothing;
  if (isRankedDaily(rival.course) && !races.canRace(rival)) return rankedResult(game, rival, rival.course);
  return html`<div class="challenge" part="challenge">
    <span>${t('challenge', { name: nameOf(game, rival) })}${caveats(game, rival)}</span>
    ${beatButton(game, rival, races.leading ? 'primary' : '')}
  </div>`;
}

export function raceBestButton<G extends GameTypes>(game: GameModel<G>): Content {
  const { t, races } = game;
  const best = races.ownBest;
  return (
    best && button(t('race_best'), () => races.race(best.record, t('your_best')), { look: 'link', part: 'race-button' })
  );
}

export function ghostReadout<G extends GameTypes>(game: GameModel<G>): Content {
  const { rival, ghostText } = game.races;
  if (!rival || game.playback) return nothing;
  return html`<p class="ghost" part="ghost">
    <span .textContent=${nameOf(game, rival)}></span>
    <b .textContent=${ghostText ?? game.t('beat', { result: game.resultText(rival.result) })}></b>
  </p>`;
}

/** The end of a race, with another go at it unless it was won. After any other run, the offer to race one's best. */
export function comparison<G extends GameTypes>(game: GameModel<G>, { summary }: Ending): Content {
  const { t, races } = game;
  const rival = races.resultRival;
  if (!rival) return races.ownBest && html`<div class="row record-links">${raceBestButton(game)}</div>`;
  const outcome = races.outcomeOf(summary, rival);
  const row = (name: string, result: RivalResult) =>
    html`<tr>
      <th scope="row">${name}</th>
      <td>${clockText(result.durationMs)}</td>
      <td><b>${game.resultText(result)}</b></td>
    </tr>`;
  return html`<div class="challenge" part="comparison">
    <b>${t(`race_${outcome}`)}</b>
    <table>
      ${row(t('you'), summary)}${row(nameOf(game, rival) + caveats(game, rival), rival.result)}
    </table>
    ${outcome === 'won' || !races.canRace(rival) ? nothing : beatButton(game, rival)}
  </div>`;
}
