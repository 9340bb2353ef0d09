import { snake, type Translate } from '../../../shell/index.js';
import { both, shootOutScore } from '../engine/readings.js';
import type { Sim } from '../engine/simTypes.js';
import type { Both, MatchEvent, TeamId } from '../engine/types.js';

/** A team that was given no name is called by its side, in the reader's language. */
export const sideName = (t: Translate, id: TeamId, name?: string): string =>
  !name || name === (id === 'home' ? 'Home' : 'Away') ? t(id) : name;

export const teamName = (t: Translate, sim: Sim, id: TeamId): string => sideName(t, id, sim.definition.teams[id].name);

export const minuteText = ({ minute, added }: MatchEvent): string => `${minute}${added ? `+${added}` : ''}′`;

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

/** The key of an event's text: its kind, and then whatever tells it from others of that kind. */
function sayingKey({ kind, outcome, card, how, offence, approach }: MatchEvent): string {
  const foul = kind === 'foul' && offence !== 'tackle' ? offence : undefined;
  const detail = outcome ?? card ?? how ?? foul ?? approach;
  return snake(detail ? `say_${kind}_${detail}` : `say_${kind}`);
}

/** The sentence for one of the match's events. A text may offer several, parted by `|`, which take turns. */
export function comment(t: Translate, sim: Sim, index: number): string {
  const event = sim.events[index];
  const { kind, team, player, replaces } = event;
  const sentences = t(sayingKey(event));
  const choices = sentences.split('|');
  const names: Record<string, unknown> = { player, replaces, team: team && teamName(t, sim, team) };
  const sentence = choices[index % choices.length].replace(
    /\{(\w+)\}/g,
    (all, name: string) => `${names[name] ?? all}`,
  );
  // A save ends the sentence that its shot began.
  return kind === 'save' && sim.events[index - 1]?.outcome === 'saved'
    ? `${comment(t, sim, index - 1)} ${sentence}`
    : sentence;
}

/** The latest `count` lines, newest first. A shot that is saved or scores shares the line of what came of it. */
export function commentary(t: Translate, sim: Sim, count: number): string[] {
  const lines: string[] = [];
  for (let i = sim.events.length - 1; i >= 0 && lines.length < count; i--) {
    const event = sim.events[i];
    if (event.kind === 'shot' && (event.outcome === 'goal' || event.outcome === 'saved')) continue;
    const timed = event.team && event.kind !== 'shoot-out';
    lines.push(`${timed ? `${minuteText(event)} ` : ''}${comment(t, sim, i)}`);
  }
  return lines;
}
