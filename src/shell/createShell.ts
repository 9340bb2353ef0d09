import type { Run } from '../core/Run.js';
import type { GameTypes } from '../core/types.js';
import type { FeatureAccess } from './features/commands.js';
import { Features, type Registration } from './features/Features.js';
import { FEATURES } from './features/index.js';
import type { Game, Play, Shell } from './game.js';
import { wordsOf } from './kernel/game.js';
import { createKernel, type Kernel } from './kernel/kernel.js';
import type { RivalResult } from './kernel/options/runInfo.js';
import type { GameStatus } from './kernel/page/events.js';
import type { Host } from './kernel/page/host.js';
import { pageGate } from './pageGate.js';

/** These getters are a class's, because V8 never frees those of the first such object literal, nor their element. */
class Shortcuts<G extends GameTypes, Own> {
  declare readonly session: Kernel<G>['session'];
  declare readonly screens: Kernel<G>['screens'];
  declare features: FeatureAccess;
  declare play: Own;

  get status(): GameStatus {
    return this.session.status;
  }

  get screen(): string | undefined {
    return this.screens.current;
  }

  get sim(): G['sim'] | undefined {
    return this.session.sim;
  }

  get run(): Run<G> | undefined {
    return this.session.played?.run;
  }

  get takesInput(): boolean {
    return !this.session.replay;
  }
}

/** Builds the kernel, and hands it to the game and to the features. */
export function createShell<G extends GameTypes, Own extends Play<G>>(
  host: Host,
  game: Game<G, Own>,
  registrations: readonly Registration[] = FEATURES,
): Shell<G> & { readonly play: Own } {
  const kernel = createKernel(host, game);
  const { session, screens, clock, next, launcher, keyboard, t } = kernel;
  const words = (result: RivalResult) => wordsOf(game, t, result);
  const shell = Object.assign(new Shortcuts<G, Own>(), kernel, { game, pads: [], words });
  const features = new Features(shell, registrations);
  shell.features = features;
  launcher.addGate(pageGate(shell));
  const play = game.setUp(shell);
  shell.play = play;

  if (play.steps) session.steps = play.steps.bind(play);
  if (play.pace) clock.pace = play.pace.bind(play);
  if (play.recall) launcher.recall = play.recall.bind(play);
  next.complete = play.completeOptions?.bind(play);
  keyboard.listen((press) => session.status === 'started' && !!play.onKey?.(press, session.sim!));
  keyboard.listen(({ key, repeat }) => {
    const asksForHelp = key === '?' && features.hasScreen('help');
    if (asksForHelp && !repeat) screens.toggle('help');
    return asksForHelp;
  });
  return shell;
}
