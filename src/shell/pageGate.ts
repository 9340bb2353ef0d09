// The page's say before a run that the player asks for: `game-before-start`.
import { readDate } from '../core/calendar.js';
import type { GameTypes } from '../core/types.js';
import type { Shell } from './game.js';
import { beforeStartEvent } from './kernel/page/beforeStartEvent.js';
import type { Gate, StartRequest } from './kernel/session/Launcher.js';

export function pageGate<G extends GameTypes>({ game, host, screens, features, code }: Shell<G>): Gate {
  async function hold(waits: unknown[]): Promise<false | undefined> {
    screens.open('gate');
    if (
      await features.call(
        'holdStart',
        Promise.all(waits).then(() => undefined, refusal),
      )
    )
      return undefined;
    if (code.failed && screens.current === 'gate') screens.back();
    return false;
  }

  function pass({ info, reason, cause }: StartRequest) {
    if (reason !== 'player') return undefined;
    const { id: run = null, seed = null } = cause === 'continue' ? info : {};
    const event = beforeStartEvent({ game: game.rules.game, run, seed, cause, day: readDate(`${info.seed}`) ?? null });
    const decide = () => !event.defaultPrevented && (event.waits.length ? hold(event.waits) : undefined);
    host.dispatchEvent(event);
    return event.relayed?.then(decide) ?? decide();
  }

  return { pass, passSaved: pass };
}

const refusal = (error: unknown) => ({ error });
