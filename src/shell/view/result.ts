import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../core/math.js';
import type { GameTypes } from '../../core/types.js';
import type { Rating } from '../../scoring/index.js';
import type { Shell } from '../game.js';
import type { Action } from '../kernel/screens/Screens.js';
import type { Ending } from '../kernel/session/Recorder.js';
import { standingOf, standingText } from '../kernel/session/standing.js';
import { clockText, type Translate } from '../kernel/texts/text.js';
import { actionButtons, closeButton, obstacleOf, playAction, takeBackAction } from './actions.js';
import { button, card, ICONS, note, stars, type Content } from './widgets.js';

const CONFETTI_COLORS = ['accent', 'success', 'star', 'danger', 'special'];
const CONFETTI_PIECES = 40;
/** Steps of the golden ratio spread the pieces evenly, and never in a visible pattern. */
const CONFETTI_STEP_PERCENT = 61.8;
const CONFETTI_DELAY_STEP_MS = 137;
const CONFETTI_LAST_DELAY_MS = 900;

function confettiPiece(i: number): TemplateResult {
  const left = (i * CONFETTI_STEP_PERCENT) % 100;
  const color = CONFETTI_COLORS[i % CONFETTI_COLORS.length];
  const delay = (i * i * CONFETTI_DELAY_STEP_MS) % CONFETTI_LAST_DELAY_MS;
  return html`<i .style=${`left:${left}%;background:var(--_${color});animation-delay:${delay}ms`}></i>`;
}

export const confetti = (): TemplateResult =>
  html`<div class="confetti" part="confetti">${range(CONFETTI_PIECES).map(confettiPiece)}</div>`;

function nextStarNote(t: Translate, { kind, next, value }: Rating): Content {
  if (next === null) return nothing;
  const gap = Math.ceil(Math.abs(next - value));
  return note(t(`next_star_${kind}`, { count: gap, time: clockText(gap * 1000) }), 'next-star');
}

export const streakNote = (t: Translate, streak: number): Content =>
  streak ? note(t('streak', { count: streak }), 'streak') : nothing;

/** A result wherever it is shown: its headline, its stars, what it counted as, and what the features have to add. */
export function scorecard<G extends GameTypes>(shell: Shell<G>, ending: Ending): Content {
  const { t, screens, results } = shell;
  const { result, rating, counts } = ending;
  const { headline, unit } = shell.words(result);
  return html`<p class="headline">
      <b class="score" translate="no" .textContent=${headline}></b>${unit && html` <span class="note">${unit}</span>`}
    </p>
    ${rating && html`<div class="row" part="rating">${stars(rating.stars, t('stars', { count: rating.stars }))}</div>`}
    ${rating && nextStarNote(t, rating)}
    <div class="account">
      ${note(counts ? standingText(t, standingOf(result), result.daily) : t('counts_none'), 'standing')}
      ${result.daily && !result.late ? streakNote(t, results.streak) : nothing}
    </div>
    ${screens.additionsTo('verdict').map((verdict) => verdict(ending))}`;
}

/** What the features can do with a result. */
export const resultActions = <G extends GameTypes>(
  { screens }: Shell<G>,
  ending: Ending,
): (Action | false | undefined)[] => screens.additionsTo('resultAction').map((action) => action(ending));

/** What follows a game's `game_over` text is the cause of the loss, which gets a line of its own. */
export function resultTitle<G extends GameTypes>(shell: Shell<G>, { result }: Ending): string {
  const gameOver = shell.t('game_over', { cause: '' }).trim();
  return shell.words(result).title.replace(`${gameOver} `, (start) => `${start.trim()}\n`);
}

export function resultScreen<G extends GameTypes>(shell: Shell<G>, ending: Ending): Content {
  const { t, play, launcher, commands } = shell;
  const own = play.result?.(shell.run!.sim, ending);
  const again = { ...playAction(shell, 'play_again'), run: () => launcher.playAgain(), ...own?.play };
  const obstacle = obstacleOf(shell);
  const actions = [!obstacle && again, ...(own?.actions ?? []), ...resultActions(shell, ending)];
  const leave = button(t('menu'), () => commands.quit(), {
    look: 'icon corner',
    icon: ICONS.close,
    part: 'quit-button',
  });
  return [
    ending.result.outcome === 'won' ? confetti() : nothing,
    card(
      'result',
      resultTitle(shell, ending),
      scorecard(shell, ending),
      html`${own?.extra}${obstacle}${actionButtons(actions)}${leave}<slot name="end"></slot>`,
    ),
  ];
}

/** How a run came out that the player has quit. */
export function tallyScreen<G extends GameTypes>(shell: Shell<G>, ending: Ending): Content {
  const actions = [...resultActions(shell, ending), takeBackAction(shell)];
  return card('tally', shell.t('tally'), [closeButton(shell), scorecard(shell, ending)], actionButtons(actions));
}
