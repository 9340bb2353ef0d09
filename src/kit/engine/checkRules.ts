// Plays an author's rules at random, and says in plain words where they break what saves, links and boards rely on.
import { messageOf } from '../../core/InputError.js';
import { finish } from '../../core/job.js';
import { copyJson, isObject, sameJson } from '../../core/json.js';
import { range } from '../../core/math.js';
import { Random } from '../../core/random.js';
import { createTimeline } from '../../core/timeline.js';
import { verifyAmong } from '../../core/verification.js';
import { fullRules } from './fullRules.js';
import type { AnyAction, AnyRules, Rules } from './types.js';
import { unstableCallsIn } from './unstable.js';

const SEEDS = 20;
const MAX_TURNS = 200;
const LONGEST_PAUSE_MS = 1500;
const UNKNOWN_ACTION = { kind: 'no-such-action' };

class Fault extends Error {}

function fault(sentence: string): never {
  throw new Fault(sentence);
}

/** The path to the first value that JSON would lose or change, if there is one. */
function pathNotJson(value: unknown, path: string): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return;
  const isPlain = Array.isArray(value) || (isObject(value) && Object.getPrototypeOf(value) === Object.prototype);
  if (!isPlain) return path;
  const entries = Array.isArray(value)
    ? [...value.entries()]
    : Object.entries(value).filter(([, item]) => item !== undefined);
  return entries.map(([key, item]) => pathNotJson(item, `${path}.${key}`)).find(Boolean);
}

function checkState(rules: AnyRules, state: unknown, source: string): void {
  if (!isObject(state)) fault(`${source} gave ${JSON.stringify(state)}. A state is an object.`);
  const path = pathNotJson(state, 'state');
  if (path)
    fault(`After ${source}, ${path} is not plain JSON, so a save would lose it. Use lists, objects, text and numbers.`);
  const { score } = rules.result(state);
  if (!Number.isSafeInteger(score)) fault(`After ${source}, the score is ${score}. A score is a whole number.`);
}

/** Calls a function of the rules twice, on copies of the state, and returns what it gave. */
function checkPure<Given>(state: unknown, call: (state: unknown) => Given, source: string): Given {
  const [first, second] = [copyJson(state), copyJson(state)];
  let given: Given;
  try {
    given = call(first);
  } catch (error) {
    fault(`${source} threw "${messageOf(error)}". To refuse an action, return the reason as text.`);
  }
  if (!sameJson(first, state)) {
    if (typeof given === 'string')
      fault(`${source} was refused ("${given}"), but had changed the state. A refusal must change nothing.`);
    fault(`${source} changed the state that it was given. Return a new one, such as { ...state }.`);
  }
  if (!sameJson(given, call(second)))
    fault(`${source} gave two answers for one state. Keep all that it depends on in the state.`);
  return given;
}

function checkStep(rules: AnyRules, state: unknown, action: AnyAction): void {
  const source = `step with ${JSON.stringify(action)}`;
  const next = checkPure(state, (copy) => rules.step(copy, action), source);
  if (next === undefined || typeof next === 'string') return;
  if (action === UNKNOWN_ACTION)
    fault(`${source} was accepted. Return a reason for any action that the game does not have.`);
  checkState(rules, next, source);
  const unpacked = rules.pack ? rules.unpack!(rules.pack(action)) : copyJson(action);
  if (!sameJson(unpacked, action))
    fault(`${JSON.stringify(action)} comes back from a save as ${JSON.stringify(unpacked)}.`);
}

function checkSlicing(rules: AnyRules, state: unknown, ms: number, firstMs: number): void {
  if (!rules.advance) return;
  const whole = checkPure(state, (copy) => rules.advance!(copy, ms), `advance by ${ms} ms`);
  checkState(rules, whole, `advance by ${ms} ms`);
  const halfway = rules.advance(state, firstMs);
  if (rules.result(halfway).outcome || sameJson(rules.advance(halfway, ms - firstMs), whole)) return;
  fault(
    `advance by ${ms} ms gives another state than by ${firstMs} ms and then ${ms - firstMs} ms, so the game would ` +
      'depend on the frame rate. Work in whole steps of time, and keep the milliseconds that are left over in the state.',
  );
}

/** Returns how many actions were accepted. */
function checkRun(rules: AnyRules, seed: number): number {
  const full = fullRules(rules);
  const generate = () => finish(full.generate(full.options({ seed })));
  const definition = generate();
  checkState(rules, definition.start, 'start');
  if (!sameJson(definition, generate())) fault('start gave two different states for one seed.');

  const run = createTimeline(full, definition);
  const random = new Random(seed);
  let accepted = 0;
  for (let turn = 0; turn < MAX_TURNS && !run.ended; turn++) {
    const ms = 2 + random.below(LONGEST_PAUSE_MS);
    checkSlicing(rules, run.state, ms, 1 + random.below(ms - 1));
    run.dispatch({ kind: 'advance', ms });
    const moves = run.ended ? [] : rules.moves!(run.state);
    if (!moves.length) continue;
    const action = random.pick(moves);
    for (const tried of [UNKNOWN_ACTION, action]) checkStep(rules, run.state, tried);
    if (run.dispatch(action).ok) accepted++;
  }

  const verdict = verifyAmong([full], run.save(), { game: rules.game, seed });
  if (!verdict.ok) fault(`A run's own replay does not verify: ${verdict.message}.`);
  const loaded = createTimeline(full, definition);
  loaded.load(run.save());
  if (!sameJson(loaded.state, run.state)) fault('A run that is saved and loaded has another state than it had.');
  return accepted;
}

function faultsOfPlay(rules: AnyRules): string[] {
  let accepted = 0;
  for (const seed of range(SEEDS)) {
    try {
      accepted += checkRun(rules, seed);
    } catch (error) {
      return [
        `With seed ${seed}: ${error instanceof Fault ? error.message : `the rules threw "${messageOf(error)}".`}`,
      ];
    }
  }
  return accepted ? [] : ['step accepted none of the actions that moves gave, so nothing could be checked.'];
}

/** Throws an error that says what is wrong, unless the rules are deterministic, pure, and safe to save and verify. */
export function checkRules<State, Action extends AnyAction, Options extends object>(
  given: Rules<State, Action, Options>,
): void {
  const { game } = fullRules(given);
  const rules = given as AnyRules;
  let faults = [
    'The rules have no function moves(state). It lists actions to try, without which nothing can be played.',
  ];
  const calls = rules.moves ? unstableCallsIn(() => (faults = faultsOfPlay(rules))) : [];
  if (calls.length || faults.length)
    throw new Error([`The rules of ${game} have faults:`, ...calls, ...faults].join('\n- '));
}
