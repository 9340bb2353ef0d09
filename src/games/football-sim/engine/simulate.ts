import { MAX_GAME_MS } from '../../../core/limits.js';
import { createTimeline } from '../../../core/timeline.js';
import { advance, start } from './advance.js';
import { ALL_PARTS } from './allParts.js';
import { define, options } from './definition.js';
import { resultOf } from './readings.js';
import { footballRules } from './rules.js';
import type { MatchDefinition, MatchOptions, MatchResult, MatchTimeline } from './types.js';

/** The options with their defaults, the full line-ups, and the preset's pitch and tuning. */
export const matchDefinition = (input: MatchOptions): MatchDefinition => define(options(input, ALL_PARTS), ALL_PARTS);

/** A match that is about to kick off. */
export const createMatch = (definition: MatchDefinition): MatchTimeline => createTimeline(footballRules, definition);

/** Plays a match to its end. */
export const simulateMatch = (input: MatchOptions): MatchResult =>
  resultOf(advance(start(matchDefinition(input), ALL_PARTS), MAX_GAME_MS));
