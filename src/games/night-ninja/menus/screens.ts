import { html, nothing } from 'lit';
import { isObject, sameJson } from '../../../core/json.js';
import { config, multiplierFor } from '../../../scoring/index.js';
import { button, card, chooser, closeButton, difficultyChooser, languageOf } from '../../../shell/index.js';
import { languages, obstacleOf, stars, type Content } from '../../../shell/index.js';
import { CHAPTERS } from '../Campaign.js';
import { parToMake, type Sim } from '../engine/sim.js';
import { carrotGradeOf } from '../Progress.js';
import type { NinjaModel } from '../view/model.js';
import type { FirstNight } from './FirstNight.js';
import { rivalRoute } from './rivalRoute.js';

/** A screen that lies over the menu, and closes back to it. */
export const sheet = ({ game }: NinjaModel, name: string, body: Content, look = '') =>
  card(name, game.t(name), [closeButton(game), body], undefined, look);

/** A language goes by its own name, so that whoever cannot read the current one can find theirs. */
function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language)!;
  return name[0].toUpperCase() + name.slice(1);
}

/** Erases the stars, and the unfinished runs that would lead to locked levels. */
function resetProgress({ game: { runs, page }, menu: { campaign } }: NinjaModel): void {
  for (const chapter of CHAPTERS) campaign.progressIn(chapter).reset();
  for (const saved of runs.saved) {
    const { options } = saved.record;
    const onTheseLevels =
      isObject(options) && options.mode === 'campaign' && sameJson(options.levels, campaign.customLevels);
    if (onTheseLevels) runs.discard(saved);
  }
  page.requestUpdate();
}

export function settings(model: NinjaModel): Content {
  const { game } = model;
  const { t } = game;
  const { campaign } = model.menu;
  const totalStars = campaign.openChapters.reduce((sum, chapter) => sum + campaign.starsIn(chapter), 0);
  const isBlank = CHAPTERS.every((chapter) => campaign.progressIn(chapter).isBlank);
  const askToReset = async () => {
    const question = { title: t('reset'), text: t('reset_confirm'), confirm: t('reset'), part: 'reset-button' };
    if (await game.screens.ask(question)) resetProgress(model);
  };
  const reset = html`<div class="row">
    <span class="note">${t('total_stars')}: ${totalStars}</span>
    ${button(t('reset'), askToReset, { part: 'reset-button', disabled: isBlank })}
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
  const { trail, player, definition, lives, carrotPar } = sim;
  const carrot = carrotPar ? model.later(true)?.carrotBadge(t, carrotGradeOf(sim)) : nothing;
  const multiplier =
    lives < definition.lives ? 1 : multiplierFor(config({ steps: definition.tuning.comboSteps }), player.combo);
  const notes = [
    t('moves_par', { count: trail.moves, moves: trail.moves, par: parToMake(sim) }),
    multiplier > 1 && `${t('combo')} ×${t.number(multiplier)}`,
    sim.aided && t('assisted'),
  ];
  return card(
    'cleared',
    t('cleared'),
    html`<div class="row">${stars(sim.stars, t('stars', { count: sim.stars }))}${carrot}</div>
      <b class="score" translate="no">+${t.number(sim.points)}</b>
      <p class="note">${notes.filter(Boolean).join(' · ')}</p>
      ${rivalRoute(model, sim)}
      ${
        turns.awaitingLevel
          ? html`<progress part="progress" aria-label=${t('loading')} .value=${turns.lookahead!.progress}></progress>`
          : button(t('next_level'), () => turns.command('go'), { look: 'primary', part: 'next-button' })
      }
      ${button(t('menu'), () => game.commands.quit(), { part: 'quit-button' })}`,
    undefined,
    'cleared',
  );
}

export function endlessOffer(model: NinjaModel, firstNight: FirstNight): Content {
  const { game, menu } = model;
  const { t, next } = game;
  const { campaign } = menu;
  const offer = (name: 'chapter' | 'rising', label: string, choices: (readonly [unknown, string])[]) => {
    if (choices.length < 2 || next.isFixed(name)) return nothing;
    return chooser(
      t(label),
      choices,
      firstNight.chosen(name) ?? choices[0][0],
      (value) => firstNight.choose(name, value),
      name,
    );
  };
  const hasPlaces = model.later(campaign.openChapters.length > 1) && !next.isFixed('mechanic');
  const places = hasPlaces ? campaign.openChapters.map((chapter) => [chapter, t(`chapter_${chapter}`)] as const) : [];
  const choices = [
    offer('chapter', 'chapters', places),
    difficultyChooser(game),
    offer('rising', 'climb', [
      [false, t('steady')],
      [true, t('rising')],
    ]),
  ];
  const play = button(t('play'), () => firstNight.start(), { look: 'primary', part: 'start-button' });
  return [html`<p>${t('endless_about')}</p>`, choices, obstacleOf(game) ?? play];
}
