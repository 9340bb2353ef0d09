import { html, nothing } from 'lit';
import type { GameTypes } from '../../../core/types.js';
import type { Rating } from '../../../scoring/index.js';
import type { Shell } from '../../game.js';
import type { Ending } from '../../kernel/session/Recorder.js';
import { standingOf, standingText } from '../../kernel/session/standing.js';
import { clockText, type Translate } from '../../kernel/texts/text.js';
import { actionButtons, closeButton, obstacleOf, playAction, resultActions, takeBackAction } from '../actions.js';
import { confetti } from '../confetti.js';
import { stars } from '../figures.js';
import { button, card, ICONS, note, type Content } from '../widgets.js';

function nextStarNote(t: Translate, { kind, next, value }: Rating, durationMs: number): Content {
  if (next === null) return nothing;
  const gap = Math.ceil(Math.abs(next - value));
  // Hints count as time, so there may be more to make up than the run took.
  if (kind === 'time' && gap * 1000 >= durationMs) return note(t('next_star_help'), 'next-star');
  return note(t(`next_star_${kind}`, { count: gap, time: clockText(gap * 1000) }), 'next-star');
}

export const streakNote = (t: Translate, streak: number): Content =>
  streak ? note(t('streak', { count: streak }), 'streak') : nothing;

/** A result wherever it is shown: its headline, its stars, what it counted as, and what the features have to add. */
export function scorecard<G extends GameTypes>(shell: Shell<G>, ending: Ending): Content {
  const { t, screens, results } = shell;
  const { result, rating, counts } = ending;
  const { headline, unit, story } = shell.words(result);
  const standing = screens
    .additionsTo('standing')
    .map((line) => line(ending))
    .find(Boolean);
  return html`${story && shell.status === 'waiting' ? note(story) : nothing}
    <p class="headline">
      <b class="score" translate="no" .textContent=${headline}></b>${unit && html` <span class="note">${unit}</span>`}
    </p>
    ${rating && html`<div class="row" part="rating">${stars(rating.stars, t('stars', { count: rating.stars }))}</div>`}
    ${rating && nextStarNote(t, rating, result.durationMs)}
    <div class="account">
      ${standing ?? note(counts ? standingText(t, standingOf(result), result.daily) : t('counts_none'), 'standing')}
      ${result.daily && !result.late ? streakNote(t, results.streak) : nothing}
    </div>
    ${screens.additionsTo('verdict').map((verdict) => verdict(ending))}`;
}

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
