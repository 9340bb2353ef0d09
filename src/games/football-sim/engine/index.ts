export { clubs, type Club } from './clubs/clubs.js';
export * from './competition/index.js';
export type { Estimate, OddsControl } from './forecast.js';
export { matchOdds, type MatchOdds } from './odds.js';
export { createMatch, matchDefinition, simulateMatch } from './simulate.js';
export { parseTeams, squadColumns, type SquadColumn } from './spreadsheet/squads.js';
export type {
  MatchAction,
  MatchDefinition,
  MatchEvent,
  MatchOptions,
  MatchResult,
  MatchState,
  MatchTimeline,
  PlayerInput,
  Scenario,
  TeamInput,
  TeamsInput,
  TeamStats,
} from './types.js';
