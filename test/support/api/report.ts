// A report of published types, and the check that later types keep all of it.
import { commonBaseOf, exportsOf, shapeOf } from './shapes.js';

/** Each entry's exports, and every type that they lead to. A type is referred to by its key in `types`. */
export function reportOf(program, files) {
  const checker = program.getTypeChecker();
  const keys = new Map();
  const types = {};

  function keyOf(type) {
    if (keys.has(type)) return keys.get(type);
    const shape = shapeOf(checker, type);
    const isSimple = shape.name && !shape.arguments;
    if (isSimple) return shape.name;
    const key = `${(type.aliasSymbol ?? type.symbol)?.name.replace(/^__.*/, '') ?? ''}#${keys.size}`;
    keys.set(type, key);
    const written = (_, value) => {
      if (value?.checker) return keyOf(value);
      return Array.isArray(value) && !value.length ? undefined : value;
    };
    types[key] = JSON.parse(JSON.stringify(shape, written));
    return key;
  }

  const keysIn = (file) => Object.entries(exportsOf(program, file)).map(([name, type]) => [name, keyOf(type)]);
  const entries = Object.entries(files).map(([entry, file]) => [entry, Object.fromEntries(keysIn(file))]);
  return { entries: Object.fromEntries(entries), types };
}

/** Flags that a member may not lose, and flags that it may not gain. */
const KEPT_FLAGS = ['optional'];
const BARRED_FLAGS = ['readonly', 'protected', 'abstract'];
const ABSENT = ['null', 'undefined'];

/** Compares a report with a program. `isInput` is true below a parameter, where a type may come to allow more. */
class Comparison {
  #checker;
  #types;
  /** The pairs that are being compared or have passed, since types refer to themselves. */
  #assumed = new Set();

  constructor(program, types) {
    this.#checker = program.getTypeChecker();
    this.#types = types;
  }

  /** What `type` lacks of the reported type `key`. */
  losses(key, type, path, isInput) {
    const pair = `${key} ${type.id} ${isInput}`;
    if (this.#assumed.has(pair)) return [];
    this.#assumed.add(pair);
    const losses = this.#compare(key, type, path, isInput);
    if (losses.length) this.#assumed.delete(pair);
    return losses;
  }

  #compare(key, type, path, isInput) {
    const old = this.#types[key] ?? { name: key };
    const now = shapeOf(this.#checker, type, Object.keys(old.members ?? {}));
    if (old.name === 'generic' || (isInput && now.name === 'unknown')) return [];
    const constraint = isInput && now.name === 'generic' && this.#checker.getBaseConstraintOfType(type);
    if (constraint) return this.losses(key, constraint, path, isInput);
    const base = old.members && commonBaseOf(type);
    if (base) return this.losses(key, base, path, isInput);
    if (old.union || now.union) return this.#unionLosses(old.union ?? [key], now.union ?? [type], path, isInput);
    if (old.name !== now.name) return [`${path} was ${old.name ?? 'an object'} and is ${now.name ?? 'an object'}`];
    const inner = (keys = [], types) =>
      keys.flatMap((each, i) => (types[i] ? this.losses(each, types[i], `${path}[]`, isInput) : `${path}[] is gone`));
    if (old.name) return inner(old.arguments, now.arguments);
    return [
      ...Object.entries(old.members).flatMap(([name, member]) =>
        this.#memberLosses(member, now.members[name], `${path}.${name}`, isInput),
      ),
      ...(old.calls ?? []).flatMap((call) => this.#overloadLosses(call, now.calls, path)),
      ...(old.constructors ?? []).flatMap((call) => this.#overloadLosses(call, now.constructors, `new ${path}`)),
      ...inner(old.indexes, now.indexes),
    ];
  }

  #unionLosses(keys, types, path, isInput) {
    const losses = keys.flatMap((key) => {
      // Only an object can have changed inside; anything else is there or not.
      const candidates = types.filter(
        (type) => !this.#types[key] || shapeOf(this.#checker, type).name === this.#types[key].name,
      );
      const tries = candidates.map((type) => this.losses(key, type, path, isInput));
      if (tries.some((each) => !each.length)) return [];
      return this.#types[key] && tries.length ? fewest(tries) : `${path} no longer allows ${key}`;
    });
    const names = types.map((type) => shapeOf(this.#checker, type).name);
    const gained = isInput ? [] : ABSENT.filter((name) => names.includes(name) && !keys.includes(name));
    return [...losses, ...gained.map((name) => `${path} may now be ${name}`)];
  }

  #memberLosses({ type, flags = [] }, now, path, isInput) {
    if (!now) return [`${path} is gone`];
    const lost = KEPT_FLAGS.filter((flag) => flags.includes(flag) && !now.flags.includes(flag));
    const gained = BARRED_FLAGS.filter((flag) => !flags.includes(flag) && now.flags.includes(flag));
    return [
      ...lost.map((flag) => `${path} is no longer ${flag}`),
      ...gained.map((flag) => `${path} has become ${flag}`),
      ...this.losses(type, now.type, path, isInput),
    ];
  }

  #overloadLosses(old, overloads, path) {
    if (!overloads.length) return [`${path} can no longer be called`];
    return fewest(overloads.map((now) => this.#callLosses(old, now, path)));
  }

  #callLosses({ parameters = [], required, returns }, now, path) {
    return [
      ...(now.required > required ? [`${path} needs ${now.required} arguments, not ${required}`] : []),
      ...parameters.flatMap((key, i) => {
        const place = `${path}(parameter ${i + 1})`;
        return now.parameters[i] ? this.losses(key, now.parameters[i], place, true) : `${place} is gone`;
      }),
      ...this.losses(returns, now.returns, `${path}()`, false),
    ];
  }
}

const fewest = (lists) => lists.reduce((best, list) => (list.length < best.length ? list : best));

/** A sentence for each thing in the report that the program has removed or narrowed. Additions pass. */
export function lossesSince(report, program, files) {
  const comparison = new Comparison(program, report.types);
  return Object.entries(report.entries).flatMap(([entry, exported]) => {
    if (!files[entry]) return `${entry} is gone`;
    const now = exportsOf(program, files[entry]);
    return Object.entries(exported).flatMap(([name, key]) => {
      const path = `${entry}: ${name}`;
      return now[name] ? comparison.losses(key, now[name], path, false) : `${path} is gone`;
    });
  });
}
