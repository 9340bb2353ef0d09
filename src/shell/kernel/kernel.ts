import { readSchedule } from '../../core/schedule.js';
import type { GameTypes } from '../../core/types.js';
import type { GameBasics } from './game.js';
import { Keyboard } from './input/Keyboard.js';
import { Pointer } from './input/Pointer.js';
import { PressGuard, sceneOf } from './input/PressGuard.js';
import { Calendar } from './options/Calendar.js';
import { Inputs } from './options/Inputs.js';
import { NextRun } from './options/NextRun.js';
import { Code } from './page/Code.js';
import type { Host } from './page/host.js';
import { Page } from './page/Page.js';
import { LOSS_TUNE, Sound, WIN_TUNE } from './page/Sound.js';
import { Surroundings } from './page/Surroundings.js';
import { Commands } from './screens/Commands.js';
import { Screens } from './screens/Screens.js';
import { Autosave } from './session/Autosave.js';
import { Clock } from './session/Clock.js';
import { Launcher } from './session/Launcher.js';
import { Offers } from './session/Offers.js';
import { Recorder } from './session/Recorder.js';
import { Session } from './session/Session.js';
import { openRecords } from './store/gameRecords.js';
import { Namespace } from './store/Namespace.js';
import { Preferences } from './store/Preferences.js';

/** The kernel's parts, in the order in which they are built. Each is given earlier ones, and tells later ones by events. */
export function createKernel<G extends GameTypes>(host: Host, game: GameBasics<G>) {
  const { rules, realTime } = game;

  const surroundings = new Surroundings(host);
  const page = new Page(host);
  page.parts.add(surroundings);
  const code = new Code(page);

  const schedule = (raw: unknown, field: string) => readSchedule(rules, raw, field);
  const inputs = new Inputs({ ...rules.inputs, ...game.inputs, schedule });
  const calendar = new Calendar(inputs);
  const next = new NextRun(game, page, inputs, calendar);
  inputs.on('change', page.requestUpdate);
  code.on('retry', () => next.replan());

  const namespace = new Namespace(rules.game, page, inputs);
  const records = openRecords(game, namespace.store, calendar);
  const preferences = new Preferences(game, page, surroundings, inputs, namespace.store);
  const { t } = preferences.texts;
  const sound = new Sound(host, code, preferences);
  page.parts.add(sound);

  const recorder = new Recorder(game, inputs, records.results, records.replays, preferences.texts);
  const session = new Session(game, page, t, next, recorder);
  const clock = new Clock(realTime, page, inputs, session);
  const offers = new Offers(page, next, records, session);
  const autosave = new Autosave(realTime, page, records, recorder, session, offers.place);
  const launcher = new Launcher(game, page, code, inputs, next, records, session, clock, offers);
  namespace.on('news', () => session.fire('game-stored'));
  namespace.on('outside', () => autosave.yieldToOtherTab());
  page.on('show', () => autosave.yieldToOtherTab());
  // What was played before the visitor agreed to storage is stored at once.
  inputs.on('change', (name) => name === 'storage' && autosave.flush());
  session.on('ended', ({ result: { outcome } }) => {
    if (outcome !== 'abandoned') sound.play(outcome === 'lost' ? LOSS_TUNE : WIN_TUNE);
  });

  const screens = new Screens(page, session);
  const commands = new Commands(page, t, session, offers, autosave, launcher, screens);
  const guard = new PressGuard(host, () => sceneOf(session, screens));
  page.parts.add(guard);
  const keyboard = new Keyboard(page, session, clock, screens, commands);
  const pointer = new Pointer(page, session, clock);

  return {
    ...{ host, page, surroundings, code, inputs, calendar, next, ...records, preferences, t, sound },
    ...{ recorder, session, report: session.report, clock, offers, autosave, launcher },
    ...{ screens, commands, guard, keyboard, pointer },
  };
}

export type Kernel<G extends GameTypes> = ReturnType<typeof createKernel<G>>;
