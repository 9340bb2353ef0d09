import { html, nothing } from 'lit';
import { button, card, chooser, icon, ICONS, stars, type Content } from '../../../shell/screens/widgets.js';
import { multiplierFor, config } from '../../../scoring/index.js';
import type { Sim } from '../engine/sim.js';
import { STORY } from '../Menu.js';
import type { NinjaController } from '../NinjaController.js';
import { CASTS, vignette } from './scenes.js';

const LOCK = 'M6 11h12v9H6zM9 11V7a3 3 0 0 1 6 0v4';

/** A screen that lies over the menu, and closes back to it. */
export const sheet = (game: NinjaController, name: string, body: Content, look = '') =>
  card(
    name,
    game.t(name),
    [button(game.t('close'), () => game.back(), { look: 'icon corner', icon: ICONS.close }), body],
    undefined,
    look,
  );

export function menuLinks(game: NinjaController): Content {
  const { t, menu } = game;
  const { customLevels, endless } = menu;
  const screens = {
    levels: !endless,
    endless: !game.isFixed('mode') && !customLevels,
    story: !customLevels,
    guide: true,
    settings: true,
  };
  const open = (name: string) => (name === 'story' ? menu.tellStory() : game.openScreen(name));
  return html`<div class="row links" part="menu">
    ${Object.entries(screens).map(([name, shown]) => (shown ? button(t(name), () => open(name), { part: `${name}-button` }) : nothing))}
  </div>`;
}

export function story(game: NinjaController): Content {
  const { t, menu } = game;
  return html`${vignette(...CASTS[menu.page])}
    <p class="tale" .textContent=${t(STORY[menu.page])}></p>
    <div class="row">
      ${button(t('next'), () => game.primary(), { look: 'primary' })}
      ${button(t('skip'), () => menu.endStory(), { part: 'skip-button' })}
    </div>`;
}

export function levelList(game: NinjaController): Content {
  const { t } = game;
  const { customLevels, progress, levelNumbers } = game.menu;
  return html`<div class="levels">
    ${levelNumbers.map((level) => {
      const open = progress.isOpen(level) || level === game.chosen('level');
      const count = progress.starsOf(level);
      const assisted = count > progress.of(level).stars;
      return html`<button
        type="button"
        part="button level-button"
        ?disabled=${!open}
        @click=${() => game.startWith({ level })}
      >
        <b>${level}</b> <small>${customLevels?.[level - 1].name ?? t(`name_${level}`)}</small>
        ${open ? stars(count, t('stars', { count })) : html`<span role="img" aria-label=${t('locked')}>${icon(LOCK)}</span>`}
        ${assisted ? html`<small class="note">${t('assisted')}</small>` : nothing}
      </button>`;
    })}
  </div>`;
}

/** Erasing progress takes two presses: the first only calls `onAsk`. */
export function settings(game: NinjaController, asked: boolean, onAsk: (asked: boolean) => void): Content {
  const { t } = game;
  const { progress } = game.menu;
  const reset = () => {
    if (asked) game.menu.resetProgress();
    onAsk(!asked);
  };
  // Each language goes by its own name, so that whoever cannot read the current one can find theirs.
  const languages = Object.entries({ en: 'English', vi: 'Tiếng Việt' });
  const sounds = [true, false].map((on) => [on, t(on ? 'on' : 'off')] as const);
  return html`<h3>${t('language')}</h3>
    ${chooser(t('language'), languages, game.lang.toLowerCase().split('-')[0], (lang) => game.setSetting('lang', lang))}
    <h3>${t('sound')}</h3>
    ${chooser(t('sound'), sounds, game.soundOn, (on) => game.setSetting('sound', on))}
    ${button(t(asked ? 'reset_confirm' : 'reset'), reset, { look: 'risky', part: 'reset-button', disabled: progress.isBlank })}`;
}

export function cleared(game: NinjaController, sim: Sim): Content {
  const { t } = game;
  const { trail, par, player, definition, lives } = sim;
  const multiplier =
    lives < definition.lives ? 1 : multiplierFor(config({ steps: definition.tuning.comboSteps }), player.combo);
  const notes = [
    t('moves_par', { moves: trail.moves, par }),
    multiplier > 1 && `${t('combo')} ×${multiplier}`,
    sim.aided && t('assisted'),
  ];
  return card(
    'cleared',
    t('cleared'),
    html`${stars(sim.stars, t('stars', { count: sim.stars }))}
      <b class="score" translate="no">+${sim.points}</b>
      <p class="note">${notes.filter(Boolean).join(' · ')}</p>
      ${
        game.awaitingLevel
          ? html`<progress part="progress" aria-label=${t('loading')} .value=${game.lookahead.progress}></progress>`
          : button(t('next_level'), () => game.command('go'), { look: 'primary', part: 'next-button' })
      }
      ${button(t('menu'), () => game.quit('player'), { part: 'quit-button' })}`,
    undefined,
    'cleared',
  );
}
