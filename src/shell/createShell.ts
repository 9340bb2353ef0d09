import type { GameTypes } from '../core/types.js';
import type { FeatureAccess } from './features/commands.js';
import { Features, type Registration } from './features/Features.js';
import { FEATURES } from './features/index.js';
import type { Game, Play, Shell } from './game.js';
import { wordsOf } from './kernel/game.js';
import { createKernel } from './kernel/kernel.js';
import type { RivalResult } from './kernel/options/runInfo.js';
import type { Host } from './kernel/page/host.js';

/** Builds the kernel, and hands it to the game and to the features. */
export function createShell<G extends GameTypes, Own extends Play<G>>(
  host: Host,
  game: Game<G, Own>,
  registrations: readonly Registration[] = FEATURES,
): Shell<G> & { readonly play: Own } {
  const kernel = createKernel(host, game);
  const { session, screens, clock, next, launcher, keyboard, t } = kernel;
  const shell = {
    ...kernel,
    game,
    pads: [],
    words: (result: RivalResult) => wordsOf(game, t, result),
    get status() {
      return session.status;
    },
    get screen() {
      return screens.current;
    },
    get sim() {
      return session.sim;
    },
    get run() {
      return session.played?.run;
    },
    get takesInput() {
      return !session.replay;
    },
    get play(): Own {
      return play;
    },
    get features(): FeatureAccess {
      return features;
    },
  };
  const features = new Features(shell, registrations);
  const play = game.setUp(shell);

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
