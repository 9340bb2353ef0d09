import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../core/types.js';
import type { Shell } from '../game.js';
import { standingText } from '../kernel/session/standing.js';
import { hasEnded } from '../kernel/session/transitions.js';
import { loadingScreen } from './actions.js';
import { startScreen } from './start.js';
import { button, card, classNames, ICONS, keyList, note, stat, type Content, type Stat } from './widgets.js';

export const scoreStat = <G extends GameTypes>({ session }: Shell<G>): Stat => ({
  name: 'score',
  value: session.score,
});

function tools<G extends GameTypes>({ t, preferences, commands, screens, features, page, status }: Shell<G>): Content {
  const { soundOn } = preferences;
  const full = page.isFullscreen;
  const tool = (name: string, icon: string, onClick: () => unknown, look = '', pressed?: boolean) =>
    button(t(name), onClick, { look: `icon ${look}`, icon, part: `${name}-button`, pressed });
  return [
    tool('sound', soundOn ? ICONS.soundOn : ICONS.soundOff, () => preferences.set('sound', !soundOn), 'spare', soundOn),
    features.hasScreen('help') ? tool('help', ICONS.help, () => screens.toggle('help'), 'spare') : nothing,
    status === 'started' ? tool('pause', ICONS.pause, () => commands.pause()) : nothing,
    tool('fullscreen', full ? ICONS.shrink : ICONS.expand, () => features.call('toggleFullscreen'), '', full),
  ];
}

/** A word on what the run counts as, where that is on a board or is less than a clean first try. */
function standingBadge<G extends GameTypes>({ t, session, status, clock }: Shell<G>): Content {
  if (status !== 'started' || clock.spectated) return nothing;
  const { standing, info } = session.played!;
  const { board, assisted, kind } = standing;
  let key = assisted ? 'assisted' : undefined;
  if (board || (info.daily && kind === 'repeat')) key = board === 'ranked' ? 'ranked' : 'unranked';
  return key && html`<small class="standing ${key}" part="standing" .textContent=${t(key)}></small>`;
}

function pauseScreen<G extends GameTypes>({ t, play, commands, session, clock, screens }: Shell<G>): Content {
  const { standing, info } = session.played!;
  return card(
    'pause',
    t('paused'),
    html`${clock.spectated ? nothing : note(standingText(t, standing, info.daily), 'standing')}
      ${screens.additionsTo('pause').map((line) => line())}${keyList(play.controls())}
      <div class="row">
        ${button(t('resume'), () => commands.resume(), { look: 'primary' })}
        ${button(t('quit'), () => commands.quit(), { part: 'quit-button' })}${play.pause?.()}
      </div>`,
  );
}

/** The screen over the stage, if any. */
function screenOf<G extends GameTypes>(shell: Shell<G>): Content {
  const { screens, screen, status } = shell;
  const added = screens.draw(screen ?? status);
  if (added) return added;
  if (!screen && status === 'waiting') return startScreen(shell);
  if (!screen && status === 'paused') return pauseScreen(shell);
  return (screen || hasEnded(status)) && loadingScreen(shell);
}

/** What is said over any screen: that code could not be fetched, that storage is full, or what another tab has done. */
function notices<G extends GameTypes>({ t, status, screen, autosave, code, store }: Shell<G>): Content {
  const toast = (part: string, content: Content) => html`<p class="toast" part=${part} role="alert">${content}</p>`;
  const elsewhere = status === 'paused' && !screen && autosave.elsewhere;
  if (elsewhere) return toast('other-tab', t(elsewhere.finished ? 'finished_elsewhere' : 'moved_on'));
  if (code.failed)
    return toast('not-loaded', [t('not_loaded'), button(t('retry'), () => code.retry(), { part: 'retry-button' })]);
  return store.isFull && !code.pending ? toast('notice-line', t('storage_full')) : nothing;
}

/** A button that was clicked or tapped hands the keys back, so that Space plays rather than presses it again. */
const HANDS_BACK_KEYS = {
  capture: true,
  handleEvent({ detail, target, currentTarget }: MouseEvent) {
    const frame = currentTarget as HTMLElement;
    const isOurs = frame.contains(target as Node) && !(target as Element).closest('input,textarea,output');
    if (detail && isOurs) frame.focus({ preventScroll: true });
  },
};

export function frameView<G extends GameTypes>(shell: Shell<G>): TemplateResult {
  const { t, status, preferences, play, screens, launcher, features } = shell;
  const screen = screenOf(shell);
  const started = status === 'started';
  const hud = () => play.hud?.() ?? stat(t, scoreStat(shell));
  const looks = {
    light: preferences.light,
    filling: shell.page.filling,
    playing: shell.pointer.dragsSteer,
    busy: !screen,
    starting: launcher.autostarting || (status === 'waiting' && !features.hasSettled),
  };
  return html`<div class="sizer"></div>
    <div
      class="frame ${status} ${classNames(looks)}"
      part="frame"
      tabindex="0"
      role=${started ? 'application' : 'group'}
      aria-label=${t('title')}
      lang=${preferences.textLang}
      @click=${HANDS_BACK_KEYS}
    >
      <div class="hud" part="hud">
        <div class="stats">${status === 'waiting' ? nothing : hud()}</div>
        ${tools(shell)}${standingBadge(shell)}
      </div>
      ${screens.additionsTo('readout').map((readout) => readout())}
      <div class="stage" ?inert=${!!screen}>
        ${play.stage()}${started && shell.clock.held ? html`<p class="toast">${t('held')}</p>` : nothing}
      </div>
      ${screen ? html`<div class="overlay" part="overlay">${screen}${notices(shell)}</div>` : nothing}
      ${screens.additionsTo('bar').map((bar) => bar())}
      <div class="unseen" role="status" .textContent=${shell.page.announcement}></div>
    </div>`;
}
