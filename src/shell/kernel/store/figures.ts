// What a game's `figures` hook needs to add its results up.
import type { GameResult } from './results.js';

/** A figure from each result's `stats`. One that a result lacks counts as 0. */
export const statOf = (results: readonly GameResult[], name: string): number[] =>
  results.map(({ stats }) => Number(stats?.[name]) || 0);

export const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

export const mostOf = (values: number[]): number => values.reduce((most, value) => Math.max(most, value), 0);
