import { readDate } from './calendar.js';
import { actionOf, type Entry } from './entries.js';
import { messageOf, refuse, show } from './InputError.js';
import { finish } from './job.js';
import { sameJson, type Fields } from './json.js';
import { kebab } from './options.js';
import { isDaily } from './random.js';
import type { Recording } from './replay.js';
import { checkSchedule, optionsOn, readSchedule } from './schedule.js';
import type { GameTypes, Rules } from './types.js';
import { hasGenerator, rulesOfVersion } from './versions.js';

/** The expected options as the recording's rules read them. An option that came later must be at its default. */
function readExpected<G extends GameTypes>({ rules, current }: Recording<G>, given: Fields): G['options'] {
  try {
    return rules.options(given);
  } catch (error) {
    if (rules.version === current.version) refuse('expected', messageOf(error), 'bad-expected');
  }
  let asked: G['options'];
  try {
    asked = current.options(given);
  } catch (error) {
    refuse('expected', messageOf(error), 'bad-expected');
  }
  const known = Object.fromEntries(Object.entries(given).filter(([name]) => name in rules.inputs));
  try {
    if (sameJson(current.options(known), asked)) return rules.options(known);
  } catch {
    // A value that only later rules allow, which is refused below.
  }
  return refuse('replay', `was played under rules ${rules.version}, which lack these options`, 'wrong-options');
}

function checkSameOptions(actual: Fields, wanted: Fields): void {
  const other = Object.keys({ ...wanted, ...actual }).find((name) => !sameJson(wanted[name], actual[name]));
  if (!other) return;
  const [played, asked] = [actual[other], wanted[other]].map((value) => (value === undefined ? 'unset' : show(value)));
  // Two boards, say, are each only "an object".
  const difference =
    played === asked ? `a different value for ${kebab(other)}` : `${kebab(other)} ${played}, not ${asked}`;
  refuse('replay', `was played with ${difference}`, 'wrong-options');
}

/**
 * Checks at once that the first definition is what the `given` options generate, and returns the check for each later
 * level. With `currentOnly`, today's generator is the judge, whichever the recording names.
 */
export function expectOptions<G extends GameTypes>(recording: Recording<G>, given: Fields, currentOnly: boolean) {
  const { current, generator, definition } = recording;
  const latest = rulesOfVersion(current, recording.rules.version) ?? current;
  const otherGenerator = () =>
    refuse('replay', `comes from generator ${generator}; this release has ${latest.generator}`, 'other-generator');
  if (!hasGenerator(latest, generator)) otherGenerator();
  const rules = currentOnly ? latest : recording.rules;

  const actual = rules.optionsOf(definition);
  // The default seed is a fresh one, which is to say any.
  const options = readExpected(recording, { ...given, seed: given.seed ?? actual.seed });
  checkSameOptions(actual, options);

  function notGenerated(what: string): never {
    if (rules.generator !== generator) otherGenerator();
    refuse('replay', `has ${what} that these options do not give`, 'wrong-options');
  }
  if (!sameJson(finish(rules.generate(options)), definition)) notGenerated('a definition');

  return (sim: G['sim'], entry: Entry): void => {
    const action = actionOf(rules, entry);
    const given = action?.kind === 'next-level' ? { kind: action.kind } : action && rules.asGiven?.(action);
    const level = given && rules.prepare?.(sim, given);
    if (level && !sameJson(rules.pack(level), entry)) notGenerated('a level');
  };
}

/** The game and options that an element with these inputs and this schedule plays on a date. */
export function expectedOn<G extends GameTypes>(rules: Rules<G>, inputs: Fields, schedule: unknown, date: string) {
  const { game, seed, ...base } = inputs;
  const day = readDate(date) ?? refuse('date', `${show(date)} is not a date; use one such as 2027-01-31`);
  const entries = readSchedule(rules, schedule);
  rules.options({ ...base, seed: day });
  checkSchedule(rules, entries, base);
  return { game: rules.game, ...optionsOn(entries, day, base), seed: seed == null || isDaily(seed) ? day : seed };
}
