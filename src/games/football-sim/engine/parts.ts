// The parts of the engine that an ordinary match does without. The element fetches them when a match needs them.
import { refuse } from '../../../core/InputError.js';
import type { Seed } from '../../../core/random.js';
import type { Match, Play } from './match/state.js';
import type { Both, MatchDefinition, Scenario, TeamId, TeamSheet } from './types.js';
import type { Version } from './versions.js';

export interface Parts {
  classic?: Play;
  shootOut?: Play['shootOut'];
  validate?(raw: unknown, parts: Parts, version: Version): MatchDefinition;
  /** Puts a club in the place of each of the `open` sides. */
  clubs?(seed: Seed, teams: Both<TeamSheet>, open: TeamId[]): Both<TeamSheet>;
  scenarios?: {
    /** Throws if it is malformed, or does not suit the match. */
    read(raw: object, own: TeamId, minutes: number): Scenario;
    draw(seed: Seed, own: TeamId, minutes: number): Scenario;
    /** Takes a match that has yet to kick off to where its scenario begins. */
    stage(match: Match, scenario: Scenario): void;
  };
}

export function partOf<Name extends keyof Parts>(parts: Parts, name: Name): NonNullable<Parts[Name]> {
  return parts[name] ?? refuse('definition', `needs the part "${name}", which is not loaded`, 'rules-not-loaded');
}
