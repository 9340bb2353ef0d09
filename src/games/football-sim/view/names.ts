import type { Translate } from '../../../shell/index.js';
import { both, shootOutScore } from '../engine/readings.js';
import type { Sim } from '../engine/simTypes.js';
import type { Both, TeamId } from '../engine/types.js';

/** A team that was given no name is called by its side, in the reader's language. */
export const sideName = (t: Translate, id: TeamId, name?: string): string =>
  !name || name === (id === 'home' ? 'Home' : 'Away') ? t(id) : name;

export const teamName = (t: Translate, sim: Sim, id: TeamId): string => sideName(t, id, sim.definition.teams[id].name);

/** Such as "2–1" or, with a shoot-out, "1–1 (4–3)". */
export function formatScore(goals: Both<number>, shootOut?: Both<number> | null): string {
  const pair = ({ home, away }: Both<number>) => `${home}–${away}`;
  return shootOut ? `${pair(goals)} (${pair(shootOut)})` : pair(goals);
}

export const scoreText = (sim: Sim): string =>
  formatScore(
    both(sim, ({ goals }) => goals),
    shootOutScore(sim),
  );

/** Such as "Rovers 2–1 United". */
export const matchText = (t: Translate, sim: Sim): string =>
  `${teamName(t, sim, 'home')} ${scoreText(sim)} ${teamName(t, sim, 'away')}`;
