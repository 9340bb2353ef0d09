// What the events of every game have in common. Each game adds its own in its events.ts.

/** The moments of every game. */
export type SharedMoment =
  | { kind: 'first-input' }
  | { kind: 'screen'; screen: string }
  | { kind: 'share'; method: 'sheet' | 'clipboard' | 'text'; link: 'run' | 'score' | 'none'; score: number }
  | { kind: 'challenge-open'; rivalScore: number; verified: boolean }
  | { kind: 'challenge-refused'; reason: 'damaged' | 'other-options' | 'unsupported' }
  | { kind: 'challenge-end'; outcome: 'won' | 'lost' | 'draw' | 'abandoned'; score: number; rivalScore: number };

/** The `stats` of `game-over`, and the further fields of each event. `unknown` adds none. */
export interface OwnDetails {
  stats: object;
  score: unknown;
  over: unknown;
  level: unknown;
  moment: { kind: string };
}
