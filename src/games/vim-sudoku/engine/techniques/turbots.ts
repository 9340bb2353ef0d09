import { bitOf, DIGITS, UNITS, UNITS_OF } from '../puzzle/grid.js';
import { placesOf, seenByAll, without } from './patterns.js';
import { stepOf, type Candidates, type Step } from './step.js';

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
        // No cell sees more than three cells of a unit that it is not in.
        return ends.length && ends.length < 4 && seenByAll(candidates, ends, bitOf(digit)).length;
      });
      for (const a of arms) {
        for (const b of arms) {
          if (a >= b || places[a].some((cell) => places[b].includes(cell))) continue;
          const cells = [...places[a], ...places[b]];
          const parallel = b < 9 || (a > 8 && b < 18);
          const [technique, tenths] =
            parallel && bridge < 18
              ? (['skyscraper', 40] as const)
              : !parallel && b < 18
                ? (['two_string_kite', 41] as const)
                : (['turbot_fish', 42] as const);
          const remove = seenByAll(candidates, without(cells, onBridge), bitOf(digit));
          // With more than two places in a unit, some of them act as a group, which is harder to see.
          steps.push(stepOf(technique, cells.length > 4 ? 43 : tenths, [digit], cells, [a, b, bridge], remove));
        }
      }
    });
  }
  return steps;
}
