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
  direct: style(0.5, 0.45, 0.95, 'Go long early, and fight for what drops.'),
  counter: style(0.15, 0.15, 0.8, 'Sit deep, then break in a few passes.'),
  trap: style(0.45, 0.95, 0.45, 'Hold a high line, and play for offside.'),
  storm: style(0.85, 0.85, 0.85, 'Throw everything forward: chances at both ends.'),
  caution: style(0.15, 0.2, 0.15, 'Stay compact, pass safely, and give little away.'),
  smother: style(0.85, 0.8, 0.15, 'Win the ball back at once, and then keep it.'),
};

export type StyleName = keyof typeof STYLES;
