import { html, nothing } from 'lit';
import { config, multiplierFor } from '../../../scoring/index.js';
import {
  button,
  card,
  chooser,
  closeButton,
  difficultyChooser,
  figureTable,
  icon,
  languageOf,
  languages,
  obstacleOf,
  stars,
} from '../../../shell/index.js';
import type { Content, Figure, Translate } from '../../../shell/index.js';
import type { Sim } from '../engine/sim.js';
import { STORY } from '../Menu.js';
import type { NinjaModel } from './model.js';
import { rivalRoute } from './rivalRoute.js';
import { CASTS, vignette } from './scenes.js';

const LOCK = 'M6 11h12v9H6zM9 11V7a3 3 0 0 1 6 0v4';

/** A screen that lies over the menu, and closes back to it. */
export const sheet = ({ game }: NinjaModel, name: string, body: Content, look = '') =>
  card(name, game.t(name), [closeButton(game), body], undefined, look);

export function menuLinks({ game, menu }: NinjaModel): Content {
  const { t } = game;
  const { customLevels, endless } = menu;
  const screens = {
    levels: !endless,
    endless: !game.next.isFixed('mode') && !customLevels,
    story: !customLevels,
    guide: true,
    settings: true,
  };
  const open = (name: string) => (name === 'story' ? menu.tellStory() : game.screens.open(name));
  const links = Object.entries(screens)
    .filter(([, shown]) => shown)
    .map(([name]) => button(t(name), () => open(name), { part: `${name}-button` }));
  return html`<div class="row links" part="menu">${links}</div>`;
}

export function story({ game, menu }: NinjaModel): Content {
  const { t } = game;
  return html`${vignette(...CASTS[menu.page])}
    <p class="tale" .textContent=${t(STORY[menu.page])}></p>
    <div class="row">
      ${button(t('next'), () => menu.turnPage(), { look: 'primary' })}
      ${button(t('skip'), () => menu.endStory(), { part: 'skip-button' })}
    </div>`;
}

export function levelList({ game, menu }: NinjaModel): Content {
  const { t } = game;
  const { customLevels, progress, levelNumbers } = menu;
  return html`<div class="levels">
    ${levelNumbers.map((level) => {
      const open = progress.isOpen(level) || level === game.next.chosen('level');
      const count = progress.starsOf(level);
      const assisted = count > progress.of(level).stars;
      return html`<button
        type="button"
        part="button level-button"
        ?disabled=${!open}
        @click=${() => menu.playLevel(level)}
      >
        <b>${level}</b> <small>${customLevels?.[level - 1].name ?? t(`name_${level}`)}</small>
        ${open ? stars(count, t('stars', { count })) : html`<span role="img" aria-label=${t('locked')}>${icon(LOCK)}</span>`}
        ${assisted ? html`<small class="note">${t('assisted')}</small>` : nothing}
      </button>`;
    })}
  </div>`;
}

/** A language goes by its own name, so that whoever cannot read the current one can find theirs. */
function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language)!;
  return name[0].toUpperCase() + name.slice(1);
}

export function settings({ game, menu }: NinjaModel): Content {
  const { t } = game;
  const askToReset = async () => {
    const question = { title: t('reset'), text: t('reset_confirm'), confirm: t('reset'), part: 'reset-button' };
    if (await game.screens.ask(question)) menu.resetProgress();
  };
  const reset = html`<div class="row">
    <span class="note">${t('total_stars')}: ${menu.totalStars}</span>
    ${button(t('reset'), askToReset, { part: 'reset-button', disabled: menu.progress.isBlank })}
  </div>`;
  const names = ['en', ...[...languages.keys()].sort()].map((language) => [language, ownName(language)] as const);
  const sounds = [true, false].map((on) => [on, t(on ? 'on' : 'off')] as const);
  return html`<h3>${t('language')}</h3>
    ${chooser(t('language'), names, languageOf(game.preferences.lang), (lang) => game.preferences.set('lang', lang))}
    <h3>${t('sound')}</h3>
    ${chooser(t('sound'), sounds, game.preferences.soundOn, (on) => game.preferences.set('sound', on))} ${reset}`;
}

export function cleared(model: NinjaModel, sim: Sim): Content {
  const { game, turns } = model;
  const { t } = game;
  const { trail, par, player, definition, lives } = sim;
  const multiplier =
    lives < definition.lives ? 1 : multiplierFor(config({ steps: definition.tuning.comboSteps }), player.combo);
  const notes = [
    t('moves_par', { count: trail.moves, moves: trail.moves, par }),
    multiplier > 1 && `${t('combo')} ×${t.number(multiplier)}`,
    sim.aided && t('assisted'),
  ];
  return card(
    'cleared',
    t('cleared'),
    html`${stars(sim.stars, t('stars', { count: sim.stars }))}
      <b class="score" translate="no">+${t.number(sim.points)}</b>
      <p class="note">${notes.filter(Boolean).join(' · ')}</p>
      ${rivalRoute(model, sim)}
      ${
        turns.awaitingLevel
          ? html`<progress part="progress" aria-label=${t('loading')} .value=${turns.lookahead.progress}></progress>`
          : button(t('next_level'), () => turns.command('go'), { look: 'primary', part: 'next-button' })
      }
      ${button(t('menu'), () => game.commands.quit(), { part: 'quit-button' })}`,
    undefined,
    'cleared',
  );
}

export function endlessOffer({ game, menu }: NinjaModel): Content {
  const { t } = game;
  const play = button(t('play'), () => menu.playEndless(), { look: 'primary', part: 'start-button' });
  return [html`<p>${t('endless_about')}</p>`, difficultyChooser(game), obstacleOf(game) ?? play];
}

export function breakdown(t: Translate, { totals, player }: Sim): Content {
  const figures: Figure[] = [
    [t('levels_cleared'), totals.levels],
    [t('total_stars'), totals.stars],
    [`${t('moves')} / ${t('par')}`, totals.par && `${totals.moves} / ${totals.par}`],
    [t('combo'), player.bestCombo],
    [t('captures'), totals.captures],
    [t('hints'), totals.hints],
  ];
  return figureTable(
    t,
    figures.filter(([, value]) => value),
  );
}
