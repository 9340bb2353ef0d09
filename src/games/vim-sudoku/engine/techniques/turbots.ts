import { bitOf, DIGITS, kindOfUnit, UNITS, UNITS_OF } from '../puzzle/grid.js';
import { placesOf, seenByAll, without } from './patterns.js';
import { TENTHS } from './ratings.js';
import { stepOf, type Candidates, type Step } from './step.js';

/** No cell sees more than three cells of a unit that it is not in. */
const MAX_ENDS = 3;

function shapeOf(a: number, b: number, bridge: number): 'skyscraper' | 'two_string_kite' | 'turbot_fish' {
  if (kindOfUnit(a) === 'box' || kindOfUnit(b) === 'box') return 'turbot_fish';
  if (kindOfUnit(a) !== kindOfUnit(b)) return 'two_string_kite';
  return kindOfUnit(bridge) === 'box' ? 'turbot_fish' : 'skyscraper';
}

/**
 * Two units each need a digit and cannot both have it in a third, the bridge. So one of their places off the bridge
 * holds it. The shape decides the name. Units: the two, then the bridge.
 */
export function turbots(candidates: Candidates): Step[] {
  const steps: Step[] = [];
  for (const digit of DIGITS) {
    const places = UNITS.map((_, unit) => placesOf(candidates, unit, digit));
    places.forEach((onBridge, bridge) => {
      const arms = [...new Set(onBridge.flatMap((cell) => UNITS_OF[cell]))].filter((unit) => {
        const ends = without(places[unit], onBridge);
        return ends.length > 0 && ends.length <= MAX_ENDS && seenByAll(candidates, ends, bitOf(digit)).length > 0;
      });
      for (const a of arms) {
        for (const b of arms) {
          if (a >= b || places[a].some((cell) => places[b].includes(cell))) continue;
          const cells = [...places[a], ...places[b]];
          const technique = shapeOf(a, b, bridge);
          const remove = seenByAll(candidates, without(cells, onBridge), bitOf(digit));
          // With more than two places in a unit, some of them act as a group, which is harder to see.
          const tenths = cells.length > 4 ? TENTHS.grouped_turbot : TENTHS[technique];
          steps.push(stepOf(technique, tenths, [digit], cells, [a, b, bridge], remove));
        }
      }
    });
  }
  return steps;
}
