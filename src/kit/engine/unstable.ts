// Catches rules in the act of using what differs from one run, or one browser, to the next.

/** The last bits of these differ between JavaScript engines. */
const INEXACT = 'sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log2 log10 log1p pow hypot cbrt';

const globals = globalThis as unknown as Record<string, object | undefined>;

/** Each is an object's name, a function of it, and what to do instead. */
const SUSPECTS = [
  ['Math', 'random', 'take numbers from the Random that start is given, and keep its `state` in yours for later'],
  ['Date', 'now', 'time comes through advance alone'],
  ['performance', 'now', 'time comes through advance alone'],
  ...INEXACT.split(' ').map((name) => [
    'Math',
    name,
    'its last digits differ between browsers, so use + - * / and sqrt',
  ]),
];

/** Does the work, and gives a sentence for each suspect that it called. */
export function unstableCallsIn(work: () => void): string[] {
  const calls = new Set<string>();
  const undo = SUSPECTS.map(([owner, name, advice]) => {
    const target = globals[owner] ?? {};
    const real = Reflect.get(target, name) as (...args: unknown[]) => unknown;
    Reflect.set(target, name, (...args: unknown[]) => {
      calls.add(`The rules call ${owner}.${name}, so a replay may come out differently: ${advice}.`);
      return real.apply(target, args);
    });
    return () => Reflect.set(target, name, real);
  });
  try {
    work();
  } finally {
    for (const restore of undo) restore();
  }
  return [...calls];
}
