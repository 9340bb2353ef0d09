import { InputError, messageOf, refuse } from '../../../../core/InputError.js';
import { integer, keyword } from '../../../../core/options.js';
import { readFields } from '../teams/fields.js';
import type { Scenario, TeamId } from '../types.js';

const FIELD = 'scenario';
const goals = integer(0, 20);

const FIELDS = {
  minute: integer(0, 119),
  score: (raw: unknown, field: string) => readFields({ home: goals, away: goals }, raw, field),
  goal: keyword(['win', 'draw', 'hold']),
  redCard: keyword(['home', 'away']),
  setPiece: keyword(['corner', 'free-kick', 'penalty']),
};

function readGiven(input: object): Scenario {
  try {
    const { minute, score, goal, redCard, setPiece } = readFields(FIELDS, input, '');
    return {
      minute: minute ?? refuse('minute', 'is missing; use the minute at which play starts, such as 85'),
      score: { home: score?.home ?? 0, away: score?.away ?? 0 },
      goal: goal ?? refuse('goal', 'is missing; use win, draw, hold'),
      ...(redCard && { redCard }),
      ...(setPiece && { setPiece }),
    };
  } catch (error) {
    // The error's field is the input's name; the place inside it belongs in the message.
    throw new InputError(FIELD, messageOf(error).replace(/^:? /, ''));
  }
}

/** Given its own result, it returns the same. */
export function readScenario(input: object, own: TeamId, minutes: number): Scenario {
  const scenario = readGiven(input);
  const { minute, score, goal } = scenario;
  if (minute >= minutes) refuse(FIELD, `minute: ${minute} is not before the end of a match of ${minutes} minutes`);
  if (goal === 'hold' && score[own] < Math.max(score.home, score.away)) {
    refuse(FIELD, `goal: "hold" needs the ${own} side to be level or ahead; use win or draw`);
  }
  return scenario;
}
