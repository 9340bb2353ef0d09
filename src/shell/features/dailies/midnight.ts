import type { GameTypes } from '../../../core/types.js';
import { msToNextMinute } from '../../countdown.js';
import type { Shell } from '../../game.js';
import type { Part } from '../../kernel/page/host.js';
import { hasEnded } from '../../kernel/session/transitions.js';

/** Yesterday's result, or a run that nobody has touched, makes way for the new day. */
function turnOver<G extends GameTypes>({ calendar, session, launcher }: Shell<G>): void {
  calendar.open(calendar.day ?? calendar.today);
  const { status, played } = session;
  const isOver = hasEnded(status) && !played!.info.late;
  if (status !== 'waiting' && !isOver && !played?.untouched) return;
  launcher.armAutostart(true);
  if (status !== 'waiting') session.quit('rules');
}

/** Renders each minute, and looks at the date. A timer for midnight itself would be late after the machine has slept. */
export function watchForMidnight<G extends GameTypes>(shell: Shell<G>): Part {
  const { page, host, inputs, calendar } = shell;
  let timer: number | undefined;
  let seen = { date: calendar.today, seed: inputs.values.seed };
  const lookAgain = () => {
    clearTimeout(timer);
    timer = undefined;
    page.requestUpdate();
  };
  page.on('show', lookAgain);
  return {
    hostDisconnected: lookAgain,
    hostUpdate() {
      if (timer || !host.isConnected) return;
      timer = setTimeout(lookAgain, msToNextMinute());
      const before = seen;
      seen = { date: calendar.today, seed: inputs.values.seed };
      const followsDate = calendar.day || inputs.values.schedule;
      if (followsDate && before.seed === seen.seed && before.date !== seen.date) turnOver(shell);
    },
  };
}
