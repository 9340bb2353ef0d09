import type { Tactics } from '../types.js';

interface Style extends Tactics {
  line: string;
}

const style = (pressing: number, lineHeight: number, directness: number, line: string): Style => ({
  pressing,
  lineHeight,
  directness,
  line,
});

export const STYLES = {
  press: style(0.95, 0.6, 0.5, 'Hunt the ball high up the pitch, and tire late.'),
  possession: style(0.5, 0.55, 0.05, 'Keep the ball, and wait for a gap.'),
  direct: style(0.5, 0.45, 1, 'Get it forward early, and shoot often.'),
  counter: style(0.2, 0.05, 0.95, 'Sit deep, then break in a few passes.'),
  trap: style(0.45, 0.95, 0.45, 'Hold a high line, and play for offside.'),
  storm: style(0.95, 0.95, 1, 'Throw everything forward: chances at both ends.'),
  caution: style(0.2, 0.05, 0.1, 'Stay compact and deep, and pass safely.'),
  smother: style(0.8, 0.95, 0.05, 'Squeeze up, and starve them of the ball.'),
};

export type StyleName = keyof typeof STYLES;
