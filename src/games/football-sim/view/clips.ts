// A goal as a stretch of the replay, to watch again or to share.
import { html } from 'lit';
import { button, ICONS, type Content, type Ending, type Shell } from '../../../shell/index.js';
import type { FootballTypes, Sim } from '../engine/simTypes.js';
import type { MatchEvent } from '../engine/types.js';
import { matchText } from './names.js';

const SHARE_ICON = 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8';
const BUILD_UP_MS = 12_000;
const CELEBRATION_MS = 2400;

/** `scorer` names the goal, as in "Okoro 23′". */
export function clipButtons(
  game: Shell<FootballTypes>,
  sim: Sim,
  ending: Ending,
  goal: MatchEvent,
  scorer: string,
): Content {
  const { t, features } = game;
  const { save } = ending;
  if (goal.ms === undefined || !save) return scorer;
  const clip = { from: Math.max(0, goal.ms - BUILD_UP_MS), to: goal.ms + CELEBRATION_MS };
  const watch = () => features.call('watch', save(), clip, 'player');
  const share = () => features.call('shareClip', ending, `${scorer} · ${matchText(t, sim)}`, clip);
  return html`${button(t('watch_goal', { player: scorer }), watch, { look: 'icon', icon: ICONS.play, part: 'watch-goal-button' })}
    <span>${scorer}</span>
    ${button(t('share_goal', { player: scorer }), share, { look: 'icon', icon: SHARE_ICON, part: 'share-goal-button' })}`;
}
