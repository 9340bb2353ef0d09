import { integer } from 'arcade-elements/kit/engine';

const WAYS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const LEAPS = [1, 2, 3];
/** The share of the pond that has stones. */
const STONY = 0.7;

/** The cell at the end of a leap, or -1 if that is outside the pond. */
function cellAfter(size, from, way, length) {
  const row = Math.floor(from / size) + WAYS[way][0] * length;
  const col = (from % size) + WAYS[way][1] * length;
  return Math.min(row, col) < 0 || Math.max(row, col) >= size ? -1 : row * size + col;
}

/** The leaps that land on a stone. */
export function leapsIn({ size, stones, at }) {
  const all = Object.keys(WAYS).map((way) => ({ way, to: cellAfter(size, at, way, stones[at]) }));
  return all.filter(({ to }) => stones[to] > 0);
}

/** Lays the stones along a random walk, so that there is always a way over all of them. */
function start(random, { size }) {
  const total = Math.round(size * size * STONY);
  const stones = Array(size * size).fill(0);
  const first = random.below(stones.length);
  let at = first;
  for (let laid = 1; laid < total; laid++) {
    const all = LEAPS.flatMap((length) => Object.keys(WAYS).map((way) => [length, cellAfter(size, at, way, length)]));
    const free = all.filter(([, to]) => stones[to] === 0);
    if (!free.length) return start(random, { size });
    const [length, to] = random.pick(free);
    stones[at] = length;
    at = to;
  }
  stones[at] = random.pick(LEAPS);
  return { size, stones, at: first, visited: 1, total };
}

function step(state, action) {
  const leap = action.kind === 'leap' && leapsIn(state).find(({ way }) => way === action.way);
  if (!leap) return 'no-stone-there';
  return { ...state, stones: state.stones.with(state.at, 0), at: leap.to, visited: state.visited + 1 };
}

function result(state) {
  const { visited, total } = state;
  const stranded = leapsIn(state).length ? undefined : 'lost';
  return { outcome: visited === total ? 'won' : stranded, score: visited, stats: { total } };
}

export default {
  game: 'sinking-stones',
  options: { size: { parse: integer(4, 7), default: 5 } },
  start,
  step,
  result,
  moves: () => Object.keys(WAYS).map((way) => ({ kind: 'leap', way })),
  timeBreaksTies: true,
};
