// A club's crest, in its own colours, on a grid 40 wide and 44 high.
import { html } from 'lit';
import type { Crest } from '../engine/types.js';

/** Each outline has a band across it, drawn in the trim. */
const OUTLINES = {
  shield: ['M3 3h34v20q0 13-17 19Q3 36 3 23z', 'M3 3h34v5H3z'],
  pointed: ['M20 2q8 5 17 5 1 25-17 35Q2 32 3 7q9 0 17-5z', 'M11 35h18q-4 4-9 7-5-3-9-7z'],
  round: ['M20 4a18 18 0 1 0 .01 0z', 'M20 4a18 18 0 1 0 .01 0zm0 3a15 15 0 1 1-.01 0z'],
  banner: ['M4 3h32v31l-16 8-16-8z', 'M4 3h3v32.5L4 34zm29 0h3v31l-3 1.5z'],
};

/** Each emblem's outline and its drawing, on a grid of 20 by 20. */
const EMBLEMS: Record<Crest, [keyof typeof OUTLINES, string]> = {
  anchor: [
    'round',
    'M10 0a2.6 2.6 0 0 0-1 5v1H6v2h3v8q-4-1-5-4h2l-4-3-1 5h1q2 5 8 6 6-1 8-6h1l-1-5-4 3h2q-1 3-5 4V8h3V6h-3V5a2.6 2.6 0 0 0-1-5z',
  ],
  bird: ['pointed', 'M10 3q2 0 2 3l8-4q0 8-8 10l2 7-4-2-4 2 2-7Q0 10 0 2l8 4q0-3 2-3z'],
  bolt: ['banner', 'M8 0h8l-4 7h5L5 20l3-9H3z'],
  crown: ['shield', 'M0 5l6 5 4-8 4 8 6-5-2 10H2zm2 11.5h16V19H2z'],
  fish: ['round', 'M0 10q7-9 14-2l6-4-2 6 2 6-6-4q-7 7-14-2zm5-2a1 1 0 1 0 .01 0z'],
  flame: ['pointed', 'M10 0q1 4 5 8 5 9-3 12 3-4-2-9-5 5-2 9Q0 17 4 7q1 2 3 2Q6 4 10 0z'],
  hammer: ['shield', 'M3 1h11l5 3-5 4H3zm5.5 8h3v11h-3z'],
  lotus: [
    'round',
    'M10 1q6 8 0 15Q4 9 10 1zM1 6q4 0 5 3 0 4 2 7Q1 15 1 6zm18 0q0 9-7 10 2-3 2-7 1-3 5-3zM4 17.5h12Q10 21 4 17.5z',
  ],
  moon: ['banner', 'M11 1a9 9 0 1 0 8 12A8 8 0 0 1 11 1zm5 1 1 2 2 1-2 1-1 2-1-2-2-1 2-1z'],
  mountain: ['pointed', 'M0 17 8 2l4 8 2-3 6 10zm8-11-2 4 2-1 2 1z'],
  star: ['shield', 'M10 0l2 7 5-3-3 5 6 1.5L14 12l3 5-5-3-2 6-2-6-5 3 3-5-6-1.5L6 9 3 4l5 3z'],
  sun: [
    'banner',
    'M10 5a5 5 0 1 0 .01 0zm0-5 2 4H8zm0 20-2-4h4zM0 10l4-2v4zm20 0-4 2V8zM3 3l4 1.5L4.5 7zm14 0-1.5 4L13 4.5zM3 17l1.5-4L7 15.5zm14 0-4-1.5 2.5-2.5z',
  ],
  tower: ['shield', 'M3 1h3v3h2.5V1h3v3H14V1h3v6l-2 2 1 10h-4v-5q-2-3-4 0v5H4L5 9 3 7z'],
  tree: ['pointed', 'M1 8q-1-5 5-5 4-4 8 0 6 0 5 5h-5l-2 3 1 8H7l1-8-2-3z'],
  wave: ['banner', 'M0 13Q4 12 6 6q4-7 11-2-6 0-5 5 2 4 8 4zm0 3q3-2 5 0t5 0 5 0 5 0v2.5q-3 2-5 0t-5 0-5 0-5 0z'],
  wheel: ['round', 'M10 0a10 10 0 1 0 .01 0zM9 3v6H3q1-5 6-6zm2 0q5 1 6 6h-6zm6 8q-1 5-6 6v-6zm-8 0v6q-5-1-6-6z'],
};

export function crest(name: Crest, [field, trim]: readonly string[]) {
  const [outline, emblem] = EMBLEMS[name];
  const [shape, band] = OUTLINES[outline];
  return html`<svg class="crest" part="crest" viewBox="0 0 40 44" fill-rule="evenodd" aria-hidden="true">
    <path d=${shape} fill=${field} />
    <g fill=${trim} stroke="none">
      <path d=${band} />
      <path d=${emblem} transform="translate(10 12)" />
    </g>
    <path d=${shape} fill="none" />
  </svg>`;
}
