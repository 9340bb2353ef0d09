import type { Seed } from '../../../core/random.js';
import type { GameTypes } from '../../../core/types.js';
import type { Shell } from '../../game.js';
import { dateFor } from '../../kernel/options/seeds.js';
import type { Part } from '../../kernel/page/host.js';
import { hasEnded } from '../../kernel/session/transitions.js';

const MINUTE_MS = 60_000;
/** No day is longer, whatever the clocks do. */
const LONGEST_DAY_MINUTES = 26 * 60;

/** Whole minutes until the date changes, rounded up. A day may have 23 or 25 hours, so they are searched for. */
export function minutesLeft(seed: Seed | undefined): number {
  const start = Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;
  const today = dateFor(seed, start);
  let [least, most] = [1, LONGEST_DAY_MINUTES];
  while (least < most) {
    const middle = Math.floor((least + most) / 2);
    if (dateFor(seed, start + middle * MINUTE_MS) > today) most = middle;
    else least = middle + 1;
  }
  return least;
}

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
      timer = setTimeout(lookAgain, MINUTE_MS - (Date.now() % MINUTE_MS));
      const before = seen;
      seen = { date: calendar.today, seed: inputs.values.seed };
      const followsDate = calendar.day || inputs.values.schedule;
      if (followsDate && before.seed === seen.seed && before.date !== seen.date) turnOver(shell);
    },
  };
}
