// Makes and checks a course.
import { refuse, show } from '../../../core/InputError.js';
import { keyword } from '../../../core/options.js';
import { bays, CAUSES, checkPlan, direction, edges, kindName, kinds, laneId } from './board.js';
import { MORE_CAUSES, pieceLength, place, visitor } from './board.js';
import { ATTEMPTS, formationOf, TUNING } from './formation.js';
import { PHASES, type LaneField } from './lanes.js';
import { MAX_CHOICES, MAX_OVERLAYS, MAX_PIECES_IN_LANE, MAX_ROWS, MAX_WIDTH_CELLS } from './limits.js';
import { MIN_ROWS, MIN_WIDTH_CELLS } from './limits.js';
import { TICK_MS } from './motion.js';
import { storedSettings } from './options.js';
import { RULE_CHECKS } from './ruleSet.js';
import { asInput, each, fieldsOf, list, number, object, stepped, whole, shortText } from './schema.js';
import { layTimedLane } from './timedLanes.js';
import { LANE_LISTS, trackOf } from './track.js';
import type { FroggerDefinition, FroggerSettings } from './types.js';

/** A tick looks at every piece on the frog's row, and must stay within one step of the verifier's budget. */
const MAX_PIECES_ON_ROW = 320;
/** One for each row but the first and the last, and the overlays. */
const MAX_LANES = MAX_ROWS - 2 + MAX_OVERLAYS;
const MAX_LOOP_CELLS = 1e4;
/** Allows for the rounding of a generated loop. */
const LOOP_TOLERANCE_CELLS = 1e-6;
const MS_PER_SECOND = 1000;

const large = number(-1e8, 1e8);
const duration = number(0, 1e8);
const item = object(
  { id: shortText, kind: kindName, x: large, length: pieceLength },
  { cycle: object({ ...each(PHASES, duration), offset: large }), halt: object({ at: large, cells: duration }) },
);
const lane = object(
  {
    id: laneId,
    direction,
    speed: large,
    loop: number(MIN_WIDTH_CELLS, MAX_LOOP_CELLS),
    items: list(item, 0, MAX_PIECES_IN_LANE),
  },
  {
    signal: duration,
    lights: object({ crossing: large, cycle: number(1, 1e8), red: duration, from: large }),
    holds: duration,
    tide: object({ turn: number(MS_PER_SECOND, 1e8), offset: large }),
  },
);

const fields = object(
  {
    attempt: whole(0, ATTEMPTS - 1),
    options: storedSettings,
    rows: list(
      object({ kind: keyword(['safe', 'road', 'river', 'home']), name: shortText, edges }, { place }),
      MIN_ROWS,
      MAX_ROWS,
    ),
    field: object({ width: whole(MIN_WIDTH_CELLS, MAX_WIDTH_CELLS), lanes: list(lane, 0, MAX_LANES) }),
    ...each(LANE_LISTS, list(object({ row: whole(0, MAX_ROWS - 1), lane: laneId }), 0, MAX_OVERLAYS)),
    kinds,
    homes: bays,
    between: shortText,
    start: large,
    hopMs: stepped(100, 400, TICK_MS),
    radius: RULE_CHECKS.radius,
    fly: visitor(MS_PER_SECOND, { kinds: list(kindName, 1, MAX_CHOICES) }),
    homeCroc: visitor(MS_PER_SECOND, { kind: kindName }),
    lady: visitor(MS_PER_SECOND, { lane: laneId, item: shortText, kind: kindName }),
    messages: object(CAUSES, MORE_CAUSES),
  },
  {
    parMs: duration,
    respawnMs: stepped(TICK_MS, 10_000, TICK_MS),
    combo: object({ window: number(0.1, 600), steps: list(whole(1, 999), 0, 4) }),
  },
);

/** What a hand-edited lane could get wrong, beyond its fields' ranges. */
function checkLanes({ width, lanes }: LaneField): void {
  const ids = new Set<string>();
  for (const { id, direction, speed, loop, items } of lanes) {
    const fault = (problem: string) => refuse(`lane "${id}"`, problem);
    const goesWrongWay = direction === 'left' ? speed > 0 : speed < 0;
    if (goesWrongWay) fault(`speed ${speed} does not go ${direction}; leftwards is negative`);
    for (const item of items) {
      const least = width + item.length;
      if (speed && loop < least - LOOP_TOLERANCE_CELLS) {
        fault(`loop ${loop} would make a piece jump in sight; use ${least} or more`);
      }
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
  const margin = Math.max(0, radius - course.options.rules.drift);
  number(margin, field.width - margin)(course.start, 'start');
  for (const { id, row } of placed) {
    const found = field.lanes.filter((other) => other.id === id).length;
    if (found !== 1) refuse(`row ${row}, lane "${id}"`, `is in the field ${found} times; use it once`);
  }
  checkLanes(field);
  const track = trackOf(course);
  track.rows.forEach(({ length }, row) => whole(0, MAX_PIECES_ON_ROW)(length, `row ${row}, number of pieces`));
  if (course.lady && !track.seat) refuse('lady.item', 'is not a piece of a river lane');
  return course;
});

/** One formation of any board, which may or may not be winnable. */
export const courseOf = (options: FroggerSettings, attempt: number): FroggerDefinition =>
  readDefinition(formationOf(options, attempt, layTimedLane), 'board');
