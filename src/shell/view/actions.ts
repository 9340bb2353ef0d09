// Buttons that several screens have.
import { html, nothing } from 'lit';
import type { Fields } from '../../core/json.js';
import type { GameTypes } from '../../core/types.js';
import type { Shell } from '../game.js';
import { WEIGHT, type Action } from '../kernel/screens/Screens.js';
import type { Ending } from '../kernel/session/Recorder.js';
import { wasQuit } from '../kernel/store/RunStore.js';
import { button, card, ICONS, type Content } from './widgets.js';

export const closeButton = <G extends GameTypes>(
  { t, screens }: Shell<G>,
  close: () => unknown = () => screens.back(),
): Content => button(t('close'), close, { look: 'icon corner', icon: ICONS.close });

/** The weightiest as the main button, then any other buttons, and then the links. */
export function actionButtons(given: readonly (Action | false | undefined)[], extra?: Content): Content {
  const actions = given.filter((action) => !!action);
  const [main] = actions.filter(({ weight }) => weight).sort((a, b) => b.weight! - a.weight!);
  const draw = (look: string) => (action: Action) => button(action.label, action.run, { look, part: action.part });
  const others = actions.filter((action) => action !== main);
  const links = others.filter(({ quiet }) => quiet);
  return html`<div class="row">
      ${main && draw('primary')(main)}${others.filter(({ quiet }) => !quiet).map(draw(''))}${extra}
    </div>
    ${links.length ? html`<div class="row record-links">${links.map(draw('link'))}</div>` : nothing}`;
}

/** What stands in the place of the buttons that start a run: the reason that none can, or the progress towards one. */
export function obstacleOf<G extends GameTypes>({ next, launcher, t }: Shell<G>): Content {
  if (next.error) return html`<p class="error" part="error" role="alert">${next.error.message}</p>`;
  if (launcher.progress === null) return undefined;
  return html`<progress part="progress" aria-label=${t('loading')} .value=${launcher.progress}></progress>`;
}

/** The button that starts a run. Its label is the text `usual`, unless the run would count for less than one expects. */
export function playAction<G extends GameTypes>(
  { t, launcher, calendar }: Shell<G>,
  usual: string,
  overrides?: Fields,
): Action {
  const { kind, board } = launcher.standingWith(overrides) ?? {};
  let key = board === 'no-ticket' ? 'play_unranked' : usual;
  if (board === 'spent' || (calendar.day && kind === 'repeat' && board !== 'ranked')) key = 'second_try';
  return { label: t(key), part: 'start-button', run: () => launcher.start({ overrides }), weight: WEIGHT.play };
}

/** The way back to a run that was quit. It comes first if a new run would cost that one its standing. */
export function takeBackAction<G extends GameTypes>({
  t,
  offers,
  launcher,
  next,
  screen,
}: Shell<G>): Action | undefined {
  const info = next.infoOf();
  const staked = info && offers.atStakeFor(info);
  const saved = staked && wasQuit(staked) ? staked : offers.quitRun;
  const weight = saved === staked || screen ? WEIGHT.goOn : 0;
  return saved && { label: t('take_back'), part: 'take-back-button', run: () => launcher.continue(saved), weight };
}

/** A screen that late code draws. Until that is here, it is a card that can be closed. */
export function loadingScreen<G extends GameTypes>(shell: Shell<G>, close?: () => void): Content {
  const { t, code } = shell;
  const progress = html`<progress part="progress" aria-label=${t('loading')}></progress>`;
  return card('loading', t('loading'), [closeButton(shell, close), code.failed ? nothing : progress]);
}

/** What the features can do with a result. */
export const resultActions = <G extends GameTypes>(
  { screens }: Shell<G>,
  ending: Ending,
): (Action | false | undefined)[] => screens.additionsTo('resultAction').map((action) => action(ending));
