import { deriveSeed, Random, type Seed } from '../../../../core/random.js';
import type { Scenario, TeamId } from '../types.js';

/** The part of the seed that draws a scenario. A match's luck and its managers have the lower ones. */
const SEED_PART = 11;
const FULL_MINUTES = 90;
/** Both sides may have scored up to this many more. */
const MOST_SHARED_GOALS = 2;
/** A story starts up to this many minutes after its earliest. */
const SPREAD_MINUTES = 5;

/** A scenario as the side with the task sees it. The harder the task, the more time there is for it. */
interface Story extends Pick<Scenario, 'goal' | 'setPiece'> {
  from: number;
  lead: number;
  tenMen?: 'own' | 'other';
}

/** Changing this list changes what every seed draws, and so needs a new generator. */
const STORIES: Story[] = [
  { goal: 'draw', lead: -1, from: 68 },
  { goal: 'draw', lead: -1, from: 74, setPiece: 'corner' },
  { goal: 'draw', lead: -1, from: 76, setPiece: 'free-kick', tenMen: 'other' },
  { goal: 'draw', lead: -2, from: 64, setPiece: 'penalty' },
  { goal: 'win', lead: 0, from: 68 },
  { goal: 'win', lead: 0, from: 76, tenMen: 'other' },
  { goal: 'win', lead: 0, from: 72, setPiece: 'free-kick' },
  { goal: 'win', lead: -1, from: 66, setPiece: 'penalty', tenMen: 'other' },
  { goal: 'hold', lead: 1, from: 66, tenMen: 'own' },
  { goal: 'hold', lead: 1, from: 72, setPiece: 'corner' },
  { goal: 'hold', lead: 2, from: 64, setPiece: 'penalty', tenMen: 'own' },
  { goal: 'hold', lead: 0, from: 74, setPiece: 'free-kick', tenMen: 'own' },
];

export function drawScenario(seed: Seed, own: TeamId, minutes: number): Scenario {
  const random = new Random(deriveSeed(seed, SEED_PART));
  const { goal, lead, from, setPiece, tenMen } = random.pick(STORIES);
  const other = own === 'home' ? 'away' : 'home';
  const shared = random.below(MOST_SHARED_GOALS + 1);
  const score = { home: shared, away: shared };
  score[lead > 0 ? own : other] += Math.abs(lead);
  return {
    minute: Math.floor(((from + random.below(SPREAD_MINUTES + 1)) * minutes) / FULL_MINUTES),
    score,
    goal,
    ...(tenMen && { redCard: tenMen === 'own' ? own : other }),
    ...(setPiece && { setPiece }),
  };
}
