// The buttons that start a match: watch, play, manage, or two players. Each says what its own match would count as.
import type { Fields } from '../../core/json.js';
import { playAction, type Action, type ScreenShare, type Shell } from '../../shell/index.js';
import { isContest } from './engine/readings.js';
import type { FootballTypes, Sim } from './engine/simTypes.js';

export const isOneSide = (input: unknown): boolean => input === 'home' || input === 'away';

/** `control` is who plays, or `undefined` if the page has left that to the player. */
export function waysToStart(game: Shell<FootballTypes>, control: unknown): ScreenShare & { uncounted?: boolean } {
  const { t, sim, surroundings, next } = game;
  const manage = next.fixed('manage');
  const watch = { play: { label: t('watch') }, uncounted: true };
  if (isOneSide(manage)) return { play: { label: t('manage') } };
  if (control) return control === 'none' ? watch : { uncounted: control === 'both' };

  const way = (label: string, part: string, overrides: Fields): Action => ({
    ...playAction(game, label, overrides),
    part,
    weight: 0,
  });
  const uncounted = (label: string, part: string, players: string): Action => ({
    ...way(label, part, { control: players }),
    label: t(label),
  });
  const managing = !manage && !sim?.pitch.walls && way('manage', 'manage-button', { manage: 'home' });
  // The shell's words for a second try would not tell this button from Play.
  if (managing && managing.label !== t('manage')) managing.label = t('manage_unranked');
  if (next.fixed('scenario')) return { actions: [managing, uncounted('watch', 'watch-button', 'none')] };
  const twoPlayers = !surroundings.touch && uncounted('two_players', 'two-players-button', 'both');
  return { ...watch, actions: [way('play', 'play-button', { control: 'home' }), managing, twoPlayers] };
}

/** What the player chose for a match, as overrides for another like it. */
export function choicesOf({ next }: Shell<FootballTypes>, { definition }: Sim): Fields {
  const isSet = next.isFixed('control') || isOneSide(next.fixed('manage'));
  const open = (['control', 'manage', 'difficulty'] as const).filter(
    (name) => !next.isFixed(name) && (name === 'difficulty' || !isSet),
  );
  return Object.fromEntries(open.map((name) => [name, definition[name]]));
}

export const againLabel = (game: Shell<FootballTypes>, sim: Sim): string =>
  isContest(sim.definition) ? playAction(game, 'play_again', choicesOf(game, sim)).label : game.t('play_again');
