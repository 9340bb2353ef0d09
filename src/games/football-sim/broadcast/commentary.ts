// The commentary's sentences.
import { snake, type Translate } from '../../../shell/index.js';
import type { Sim } from '../engine/simTypes.js';
import type { MatchEvent } from '../engine/types.js';
import { teamName } from '../view/names.js';

export const minuteText = ({ minute, added }: MatchEvent): string => `${minute}${added ? `+${added}` : ''}′`;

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
