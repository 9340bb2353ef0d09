// What `generateFrogger` says about a course, for designers and tools.
import { follow, type Certified } from './generate.js';
import { cycleOf } from './layout.js';
import { TICK_MS } from './motion.js';
import { start } from './play.js';
import { trackOf } from './track.js';
import type { FroggerDefinition } from './types.js';

/** Lane ids by role, the lanes that have a diver, and the bays in the order that the certificate fills them. */
export type FroggerComplexity = Record<'traffic' | 'river' | 'divers' | 'hazards', string[]> & { homeOrder: number[] };

export type FroggerTiming = {
  tickMs: number;
  hopMs: number;
  turtleSurfaceMs: number;
  turtleWarningMs: number;
  turtleSubmergedMs: number;
  turtleRisingMs: number;
  provenance: string;
};

export function complexityOf({ definition, certificate }: Certified): FroggerComplexity {
  const homeOrder: number[] = [];
  let state = start(definition);
  for (const action of definition.endless ? [] : certificate) {
    state = follow(state, action);
    if (state.bays > homeOrder.length) homeOrder.push(state.lastHome!);
  }
  const ids = (list: { lane: string }[]) => list.map(({ lane }) => lane);
  const divers = trackOf(definition)
    .rows.flat()
    .flatMap(({ item, jaws, lane }) => (item.cycle && !jaws ? lane.id : []));
  const { road, river, hazards } = definition;
  return { traffic: ids(road), river: ids(river), divers: [...new Set(divers)], hazards: ids(hazards), homeOrder };
}

export function timingOf({ options, hopMs }: FroggerDefinition): FroggerTiming {
  const { surface, warning, submerged, rising } = cycleOf(options);
  return {
    tickMs: TICK_MS,
    hopMs,
    turtleSurfaceMs: surface,
    turtleWarningMs: warning,
    turtleSubmergedMs: submerged,
    turtleRisingMs: rising,
    provenance: 'Tuned for this game, not measured from an arcade machine. A lane may have a dive cycle of its own.',
  };
}
