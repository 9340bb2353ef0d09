// Makes and checks a course.
import { refuse, show } from '../../../core/InputError.js';
import { bays, CAUSES, checkPlan, direction, edges, kindName, kinds, laneId } from './board.js';
import { pieceLength, rowKind, visitor } from './board.js';
import { PHASES, type LaneField } from './lanes.js';
import { layOut } from './layout.js';
import { settingsOf } from './options.js';
import { RULE_CHECKS } from './ruleSet.js';
import { asInput, each, fieldsOf, list, number, object, stepped, whole, words } from './schema.js';
import { LANE_LISTS, trackOf } from './track.js';
import type { FroggerDefinition, FroggerSettings } from './types.js';

export const ATTEMPTS = 8;
/** A tick looks at every piece on the frog's row, and must stay within one step of the verifier's budget. */
const MOST_ON_A_ROW = 320;

const TUNING = { respawnMs: 1000, combo: { window: 3, steps: [3, 6, 10, 15] } };

const large = number(-1e8, 1e8);
const item = object(
  { id: words, kind: kindName, x: large, length: pieceLength },
  { cycle: object({ ...each(PHASES, number(0, 1e8)), offset: large }) },
);
const lane = object({ id: laneId, direction, speed: large, loop: number(4, 1e4), items: list(item, 0, 64) });

const fields = object(
  {
    attempt: whole(0, ATTEMPTS - 1),
    options: settingsOf,
    rows: list(object({ kind: rowKind, name: words, edges }), 3, 30),
    field: object({ width: whole(4, 64), lanes: list(lane, 0, 60) }),
    ...each(LANE_LISTS, list(object({ row: whole(0, 29), lane: laneId }), 0, 32)),
    kinds,
    homes: bays,
    between: words,
    start: large,
    hopMs: stepped(100, 400, 10),
    radius: RULE_CHECKS.radius,
    fly: visitor(1000, { kinds: list(kindName, 1, 64) }),
    homeCroc: visitor(1000, { kind: kindName }),
    lady: visitor(1000, { lane: laneId, item: words, kind: kindName }),
    messages: object(CAUSES),
  },
  {
    respawnMs: stepped(10, 10_000, 10),
    combo: object({ window: number(0.1, 600), steps: list(whole(1, 999), 0, 4) }),
  },
);

/** What a hand-edited lane could get wrong, beyond its fields' ranges. */
function checkLanes({ width, lanes }: LaneField): void {
  const ids = new Set<string>();
  for (const { id, direction, speed, loop, items } of lanes) {
    const fault = (problem: string) => refuse(`lane "${id}"`, problem);
    if (speed && speed < 0 !== (direction === 'left'))
      fault(`speed ${speed} does not go ${direction}; leftwards is negative`);
    for (const item of items) {
      const least = width + item.length;
      if (speed && loop < least - 1e-6) fault(`loop ${loop} would make a piece jump in sight; use ${least} or more`);
      if (ids.has(item.id)) fault(`the piece id ${show(item.id)} is used twice`);
      ids.add(item.id);
    }
  }
}

/** A checked copy, which shares nothing with what it was given. */
export const readDefinition = asInput<FroggerDefinition>((raw, path) => {
  const course = fields({ ...TUNING, ...fieldsOf(raw, path) }, path) as FroggerDefinition;
  const { field, radius } = course;
  const placed = LANE_LISTS.flatMap((role) => course[role].map(({ row, lane: id }) => ({ id, row, role })));
  checkPlan(course.rows, field.width, course.homes, placed);
  const margin = radius - course.options.rules.drift;
  number(Math.max(0, margin), field.width - Math.max(0, margin))(course.start, 'start');
  for (const { id, row } of placed) {
    const found = field.lanes.filter((other) => other.id === id).length;
    if (found !== 1) refuse(`row ${row}, lane "${id}"`, `is in the field ${found} times; use it once`);
  }
  checkLanes(field);
  const track = trackOf(course);
  track.rows.forEach(({ length }, row) => whole(0, MOST_ON_A_ROW)(length, `row ${row}, number of pieces`));
  if (course.lady && !track.seat) refuse('lady.item', 'is not a piece of a river lane');
  return course;
});

/** One formation, which may or may not be winnable. */
export function courseOf(options: FroggerSettings, attempt: number): FroggerDefinition {
  const { hopSeconds, radius } = options.rules;
  const hopMs = Math.round(hopSeconds * 1000);
  return readDefinition({ attempt, options, ...layOut(options, attempt), hopMs, radius }, 'board');
}
