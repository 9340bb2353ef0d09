import { css, html, nothing } from 'lit';
import type { GameTypes } from '../../../core/types.js';
import type { Shell } from '../../game.js';
import type { GateAnswer, StartRequest } from '../../kernel/session/Launcher.js';
import { isAtStake } from '../../kernel/session/standing.js';
import { ALL_RUNS_CAP } from '../../kernel/store/Replays.js';
import { RUNS_CAP, wasQuit } from '../../kernel/store/RunStore.js';
import { lastSavedFirst, overflowOf, reachOf, sizeOfAll, type SavedRun } from '../../kernel/store/savedRuns.js';
import { clockText, dateText, type Translate } from '../../kernel/texts/text.js';
import { closeButton } from '../../view/actions.js';
import { button, card, note, type Content } from '../../view/widgets.js';

export const savedStyles = css`
  .saved {
    display: grid;
    gap: 12px;
    width: 100%;
    padding: 0;
    list-style: none;
    font-size: 14px;
  }
  .saved li {
    display: grid;
    gap: 6px;
    padding-top: 10px;
    border-top: 1px solid var(--_border);
  }
  .saved small {
    display: block;
  }
`;

/** What a stored run is, and how far it got. Release 1 stored neither, so its runs get their difficulty alone. */
export function aboutText(t: Translate, lang: string, { record }: SavedRun): string {
  const { run, about, options } = record;
  const difficulty = (options as { difficulty?: unknown } | undefined)?.difficulty;
  const phrases = about ?? (typeof difficulty === 'string' ? [[difficulty] as const] : []);
  const texts = phrases.map(([key, params]) => t(key, params));
  return (run.daily ? [dateText(`${run.seed}`, lang), ...texts] : texts).join(' · ');
}

async function discard<G extends GameTypes>(
  { t, screens, runs, preferences }: Shell<G>,
  saved: SavedRun,
): Promise<void> {
  const { run, assisted } = saved.record;
  const isStaked = isAtStake({ ...run, assisted });
  const text = `${aboutText(t, preferences.textLang, saved)}${isStaked ? `. ${t('discard_daily')}` : ''}`;
  if (await screens.ask({ title: t('discard_confirm'), text, confirm: t('discard'), part: 'discard-button' }))
    runs.discard(saved);
}

function savedRow<G extends GameTypes>(shell: Shell<G>, saved: SavedRun): Content {
  const { t, launcher, preferences } = shell;
  const played = t('played_for', { time: clockText(reachOf(saved).ms) });
  return html`<li part="saved-run">
    <span>
      <b>${aboutText(t, preferences.textLang, saved)}</b>
      <small class="note">${played}${wasQuit(saved) ? ` · ${t('was_quit')}` : nothing}</small>
    </span>
    <div class="row">
      ${button(t('continue'), () => launcher.continue(saved), { part: 'continue-button' })}
      ${button(t('discard'), () => discard(shell, saved), { part: 'discard-button' })}
    </div>
  </li>`;
}

export function savedGames<G extends GameTypes>(shell: Shell<G>): Content {
  const { t, offers } = shell;
  const { listed } = offers;
  const list = listed.length
    ? html`<ul class="saved">
        ${listed.map((saved) => savedRow(shell, saved))}
      </ul>`
    : note(t('no_saved_games'));
  return card('saved', t('saved_games'), [closeButton(shell), list]);
}

/** Saved games that have outgrown their room go only when the player has been told which, and has agreed. */
export function askForRoom<G extends GameTypes>(
  shell: Shell<G>,
  { reason }: StartRequest,
): Promise<GateAnswer> | undefined {
  const { t, runs, screens, preferences } = shell;
  if (reason !== 'player' || sizeOfAll(runs.saved) <= ALL_RUNS_CAP) return undefined;
  const going = overflowOf(runs.saved.sort(lastSavedFirst), RUNS_CAP);
  if (!going.length) return undefined;
  const text = t('ask_room_text', { count: going.length, newest: aboutText(t, preferences.textLang, going[0]) });
  return screens.ask({ title: t('ask_room'), text, confirm: t('discard'), cancel: t('ask_room_keep') }).then((yes) => {
    if (yes) for (const saved of going) runs.discard(saved);
    return undefined;
  });
}
