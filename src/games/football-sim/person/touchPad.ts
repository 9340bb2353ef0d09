// The on-screen stick and buttons.
import { html, nothing } from 'lit';
import type { Content, Shell } from '../../../shell/index.js';
import type { FootballTypes, Sim } from '../engine/simTypes.js';
import type { Button } from '../engine/types.js';
import type { Controls } from './Controls.js';
import { capture, RIM_PX, type StickDrag } from './StickDrag.js';

export { padStyles as styles } from './styles.js';

/** Each on-screen button, and what it does while the opponents have the ball. */
const BUTTONS: [button: Button, inDefence: string][] = [
  ['sprint', 'sprint'],
  ['lob', 'clear'],
  ['pass', 'switch'],
  ['shoot', 'tackle'],
];

function padButton(hands: Controls, button: Button, label: string): Content {
  const release = () => hands.holdTouchButton(button, false);
  const press = (event: PointerEvent) => {
    capture(event);
    hands.holdTouchButton(button, true);
  };
  // A keyboard or a screen reader clicks without a pointer.
  const click = ({ detail }: MouseEvent) => {
    if (detail) return;
    hands.holdTouchButton(button, true);
    release();
  };
  return html`<button
    type="button"
    class=${hands.touch.held.has(button) ? 'down' : ''}
    part="button pad-button"
    .textContent=${label}
    @pointerdown=${press}
    @pointerup=${release}
    @pointercancel=${release}
    @click=${click}
  ></button>`;
}

export function touchPad(game: Shell<FootballTypes>, hands: Controls, drag: StickDrag, sim: Sim): Content {
  const { x, y } = hands.touch.stick;
  const side = sim.sides.find(({ human }) => human);
  if (!side || !game.takesInput) return nothing;
  const defending = sim.phase === 'play' && sim.attack !== side;
  const reach = RIM_PX / Math.max(1, Math.hypot(x, y));
  const key = ([button, inDefence]: [Button, string]) =>
    padButton(hands, button, game.t(defending ? inDefence : button));
  return html`<div class="pad" part="pad" @contextmenu=${(event: Event) => event.preventDefault()}>
    <div class="stick" part="stick" @pointerdown=${drag} @pointermove=${drag} @pointerup=${drag} @pointercancel=${drag}>
      <i .style=${`translate:${x * reach}px ${y * reach}px`}></i>
    </div>
    <div class="buttons">${BUTTONS.map(key)}</div>
  </div>`;
}
