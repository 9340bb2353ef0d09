import { html, nothing } from 'lit';
import type { Fields } from '../../core/json.js';
import { DIFFICULTIES } from '../../core/options.js';
import type { GameTypes } from '../../core/types.js';
import type { Shell } from '../game.js';
import { WEIGHT, type Action } from '../kernel/screens/Screens.js';
import type { Ending } from '../kernel/session/Recorder.js';
import { MAX_QUIT_RUNS } from '../kernel/store/RunStore.js';
import { dateText } from '../kernel/texts/text.js';
import { actionButtons, obstacleOf, playAction, resultActions, takeBackAction } from './actions.js';
import { card, chooser, keyList, note, type Content } from './widgets.js';

export function difficultyChooser<G extends GameTypes>({ t, next, game }: Shell<G>): Content {
  if (next.isFixed('difficulty')) return nothing;
  const choices = DIFFICULTIES.map((level) => [level, t(level)] as const);
  const defaults: Fields = game.rules.options({ seed: 0 });
  const chosen = next.chosen('difficulty') ?? defaults.difficulty;
  return chooser(t('difficulty'), choices, chosen, (level) => next.choose('difficulty', level), 'difficulty');
}

/** Another day's daily is labelled with its date. */
function continueAction<G extends GameTypes>({
  t,
  offers,
  launcher,
  calendar,
  preferences,
}: Shell<G>): Action | undefined {
  const saved = offers.resumable;
  if (!saved) return undefined;
  const { daily, seed } = saved.record.run;
  const date =
    daily && seed !== calendar.day && dateText(`${seed}`, preferences.textLang, { day: 'numeric', month: 'short' });
  return {
    label: date ? t('continue_day', { date }) : t('continue'),
    part: 'continue-button',
    run: () => launcher.continue(saved),
    weight: offers.runToContinue ? WEIGHT.goOn : 0,
  };
}

/** The ways to what the player has stored. `shown` names a run whose result is on this screen. */
function recordLinks<G extends GameTypes>(
  { t, offers, screens, features }: Shell<G>,
  shown?: string,
): (Action | false)[] {
  const { listed, resumable, quitRun, finished } = offers;
  const link = (screen: string, label: string) =>
    features.hasScreen(screen) && { label, part: `${screen}-button`, run: () => screens.open(screen), quiet: true };
  const hasMore = listed.some(({ name }) => name !== resumable?.name && name !== quitRun?.name);
  return [
    hasMore && link('saved', t('saved_count', { count: listed.length })),
    finished.length > 0 && finished[0].record.run.id !== shown && link('last-result', t('last_result')),
    !shown && link('stats', t('my_statistics')),
  ];
}

/** The start screen's choices and buttons. With `done`, they stand beside the result of the day's daily. */
export function startParts<G extends GameTypes>(shell: Shell<G>, done?: Ending): { choices: Content; ways: Content } {
  const { t, play, offers, screens } = shell;
  const own = play.start?.() ?? {};
  const usual = playAction(shell, offers.runToContinue ? 'new_game' : 'play');
  // What a run counts as outranks the game's own word for starting it.
  const saysStanding = !own.uncounted && [t('second_try'), t('play_unranked')].includes(usual.label);
  const takeBack = takeBackAction(shell);
  const starts = [
    { ...usual, ...own.play, ...(saysStanding && { label: usual.label }) },
    continueAction(shell),
    takeBack,
    ...(own.actions ?? []),
    ...screens.additionsTo('startAction').map((action) => action()),
  ];
  const obstacle = obstacleOf(shell);
  const others = [...(done ? resultActions(shell, done) : []), ...recordLinks(shell, done?.result.run)];
  const buttons = obstacle ? [obstacle, actionButtons(others)] : actionButtons([...starts, ...others], own.extra);
  const kept = takeBack && shell.session.ending && note(t('quit_kept', { count: MAX_QUIT_RUNS }), 'notice-line');
  return { choices: own.choices ?? difficultyChooser(shell), ways: html`${kept}${buttons}<slot name="start"></slot>` };
}

export function startScreen<G extends GameTypes>(shell: Shell<G>): Content {
  const { t, play, screens } = shell;
  const { choices, ways } = startParts(shell);
  const about = html`${screens.additionsTo('intro').map((intro) => intro())}
    <p>${t('goal')}</p>
    ${keyList(play.controls())}`;
  return card('start', t('title'), about, [choices, ways]);
}
