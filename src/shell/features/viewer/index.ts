import { refuse } from '../../../core/InputError.js';
import { own } from '../../../core/json.js';
import { MAX_GAME_MS } from '../../../core/limits.js';
import { decimal, readOptions, text } from '../../../core/options.js';
import type { GameTypes } from '../../../core/types.js';
import type { Shell } from '../../game.js';
import type { KeyPress } from '../../kernel/input/keys.js';
import { asInputError } from '../../kernel/options/Inputs.js';
import { fetchRecording } from '../../kernel/session/recordings.js';
import type { StatusReason } from '../../kernel/page/events.js';
import { ORDER, type Action } from '../../kernel/screens/Screens.js';
import type { Ending } from '../../kernel/session/Recorder.js';
import type { WatchOptions } from '../commands.js';
import type { Feature } from '../Features.js';
import { seek, viewerBar, viewerStyles } from './viewerBar.js';
import { Viewing } from './Viewing.js';

/** An arrow moves a replay by this part of its length. */
const SEEK_STEP = 0.05;
const SEEK_DIRECTIONS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const MAX_NAME_LENGTH = 200;

const milliseconds = decimal(0, MAX_GAME_MS, 'a number of milliseconds');

function readWatchOptions(given: WatchOptions): WatchOptions {
  const {
    name,
    from = 0,
    to,
  } = readOptions({ name: text(MAX_NAME_LENGTH), from: milliseconds, to: milliseconds }, given);
  if (to !== undefined && to <= from)
    refuse('to', `${to} is not after the start of the stretch; use more than ${from}`);
  return { name, from: Math.floor(from), to: to && Math.ceil(to) };
}

const viewer: Feature = <G extends GameTypes>(shell: Shell<G>, signal: AbortSignal) => {
  const { t, game, page, session, launcher, screens, keyboard } = shell;
  const onShow = () => session.replay as Viewing<G> | undefined;

  function watch(replay: unknown, options: WatchOptions, reason: StatusReason): Promise<boolean> {
    function* open() {
      const asked = readWatchOptions(options);
      return yield* Viewing.open(yield* fetchRecording(game.rules, replay, 'replay'), game.realTime, asked);
    }
    const show = (viewing: Viewing<G>) => {
      if (reason === 'player') page.scrollIntoView();
      session.watch(viewing, reason);
    };
    return launcher.prepare(open(), show, (error) => page.reportError(asInputError(error, 'replay')));
  }

  function replayAction({ save, result }: Ending): Action | undefined {
    const name = result.outcome === 'finished' ? undefined : t('you');
    return (
      save && { label: t('replay'), part: 'watch-button', run: () => watch(save(), { name }, 'player'), quiet: true }
    );
  }

  function onKey({ key }: KeyPress): boolean {
    const viewing = onShow();
    const direction = own(SEEK_DIRECTIONS, key);
    if (!viewing || !direction || screens.current) return false;
    seek(shell, viewing, viewing.position + direction * SEEK_STEP * (viewing.end - viewing.start));
    return true;
  }

  screens.addStyles(viewerStyles);
  screens.addTo('bar', () => onShow() && viewerBar(shell, onShow()!), signal);
  screens.addTo('resultAction', replayAction, signal, ORDER.last);
  keyboard.listen(onKey, signal);
  return { watch };
};

export default viewer;
