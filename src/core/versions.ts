import type { GameTypes, Rules } from './types.js';

/** The rules of one version, from a game's current rules. `undefined` if the game has none, or has yet to fetch them. */
export function rulesOfVersion<G extends GameTypes>(current: Rules<G>, version: number): Rules<G> | undefined {
  return version === current.version ? current : current.olderRules?.(version);
}

export const hasGenerator = <G extends GameTypes>(rules: Rules<G>, generator: number): boolean =>
  generator === rules.generator || rules.olderGenerators?.[generator] !== undefined;

/**
 * The same rules, making their levels as that generator did. Under a generator that this release lacks, a run still
 * plays, because it holds its definition, and it keeps its number.
 */
export function withGenerator<G extends GameTypes>(rules: Rules<G>, generator: number): Rules<G> {
  return generator === rules.generator ? rules : { ...rules, ...rules.olderGenerators?.[generator], generator };
}
