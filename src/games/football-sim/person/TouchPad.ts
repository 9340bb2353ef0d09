import { html, nothing } from 'lit';
import type { Content, Shell } from '../../../shell/index.js';
import type { FootballTypes, Sim } from '../engine/simTypes.js';
import type { Button } from '../engine/types.js';
import type { Controls } from './Controls.js';

/** A drag of this many pixels is a full tilt, and one of `SPRINT_TILT` tilts a sprint. */
const RIM_PX = 30;
const SPRINT_TILT = 1.8;

/** Each on-screen button, and what it does while the opponents have the ball. */
const BUTTONS: [button: Button, inDefence: string][] = [
  ['sprint', 'sprint'],
  ['lob', 'clear'],
  ['pass', 'switch'],
  ['shoot', 'tackle'],
];

/** The on-screen stick and buttons. A drag that starts anywhere on the pitch works the stick too. */
export class TouchPad implements EventListenerObject {
  readonly #game: Shell<FootballTypes>;
  readonly #hands: Controls;
  #start?: PointerEvent;
  #sprinting = false;
  /** A mouse has been dragged, so its owner needs the buttons. */
  #dragged = false;

  constructor(game: Shell<FootballTypes>, hands: Controls) {
    this.#game = game;
    this.#hands = hands;
  }

  handleEvent(event: PointerEvent): void {
    const game = this.#game;
    const hands = this.#hands;
    const { type, pointerId } = event;
    if (
      type === 'pointerdown' &&
      !event.button &&
      game.status === 'started' &&
      game.sim?.definition.control !== 'none'
    ) {
      this.#start = event;
      capture(event);
    }
    const start = this.#start;
    if (start?.pointerId !== pointerId) return;
    const lifted = type === 'pointerup' || type === 'pointercancel';
    if (lifted) this.#start = undefined;
    const x = lifted ? 0 : (event.clientX - start.clientX) / RIM_PX;
    const y = lifted ? 0 : (event.clientY - start.clientY) / RIM_PX;
    hands.tiltTouchStick({ x, y });
    const sprinting = Math.hypot(x, y) > SPRINT_TILT;
    this.#dragged ||= sprinting;
    if (sprinting !== this.#sprinting) hands.holdTouchButton('sprint', sprinting);
    this.#sprinting = sprinting;
  }

  #renderButton(button: Button, label: string): Content {
    const hands = this.#hands;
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

  render(sim: Sim): Content {
    const game = this.#game;
    const hands = this.#hands;
    const { x, y } = hands.touch.stick;
    const side = sim.sides.find(({ human }) => human);
    if (!side || !game.takesInput || !(game.surroundings.touch || this.#dragged)) return nothing;
    const defending = sim.phase === 'play' && sim.attack !== side;
    const reach = RIM_PX / Math.max(1, Math.hypot(x, y));
    const key = ([button, inDefence]: [Button, string]) =>
      this.#renderButton(button, game.t(defending ? inDefence : button));
    return html`<div class="pad" part="pad" @contextmenu=${(event: Event) => event.preventDefault()}>
      <div
        class="stick"
        part="stick"
        @pointerdown=${this}
        @pointermove=${this}
        @pointerup=${this}
        @pointercancel=${this}
      >
        <i .style=${`translate:${x * reach}px ${y * reach}px`}></i>
      </div>
      <div class="buttons">${BUTTONS.map(key)}</div>
    </div>`;
  }
}

/** A pointer that a script made up cannot be captured. */
function capture({ isTrusted, currentTarget, pointerId }: PointerEvent): void {
  if (isTrusted) (currentTarget as Element).setPointerCapture(pointerId);
}
