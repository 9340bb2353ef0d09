import { snake, type Translate } from '../../../shell/locales/text.js';
import type { Sim } from '../engine/simTypes.js';
import type { MatchEvent, TeamId } from '../engine/types.js';

/** A team that was given no name is called by its side, in the reader's language. */
export function teamName(t: Translate, sim: Sim, id: TeamId): string {
  const { name } = sim.definition.teams[id];
  return name === (id === 'home' ? 'Home' : 'Away') ? t(id) : name;
}

export const minuteText = ({ minute, added }: MatchEvent): string => `${minute}${added ? `+${added}` : ''}′`;

export const scoreText = ({ sides }: Sim): string => `${sides[0].goals}–${sides[1].goals}`;

/** The sentence for one of the match's events. A text may offer several, parted by `|`, which take turns. */
export function comment(t: Translate, sim: Sim, index: number): string {
  const event = sim.events[index];
  const { kind, team, player, replaces } = event;
  const sentences = t(snake(`say_${[kind, event.outcome ?? event.card ?? event.how].filter(Boolean).join('_')}`));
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
  for (let i = sim.events.length; i-- && lines.length < count;) {
    const event = sim.events[i];
    if (event.outcome === 'goal' || event.outcome === 'saved') continue;
    lines.push(`${event.team ? `${minuteText(event)} ` : ''}${comment(t, sim, i)}`);
  }
  return lines;
}
