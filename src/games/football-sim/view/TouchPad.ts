import { html, nothing } from 'lit';
import type { Content } from '../../../shell/screens/widgets.js';
import type { Sim } from '../engine/simTypes.js';
import type { Button } from '../engine/types.js';
import type { FootballController } from '../FootballController.js';

/** A drag of this many pixels is a full tilt, and one of `SPRINT` tilts a sprint. */
const RIM = 30;
const SPRINT = 1.8;

/** Each on-screen button, and what it does while the opponents have the ball. */
const BUTTONS: [Button, Button][] = [
  ['sprint', 'sprint'],
  ['lob', 'tackle'],
  ['pass', 'switch'],
  ['shoot', 'tackle'],
];

/** The on-screen stick and buttons. A drag that starts anywhere on the pitch works the stick too. */
export class TouchPad implements EventListenerObject {
  readonly #game: FootballController;
  #start?: PointerEvent;
  #sprinting = false;
  /** A mouse has been dragged, so its owner needs the buttons. */
  #dragged = false;

  constructor(game: FootballController) {
    this.#game = game;
  }

  handleEvent(event: PointerEvent): void {
    const game = this.#game;
    const { touch } = game.controls;
    const { type, pointerId } = event;
    if (type === 'pointerdown' && !event.button && game.status === 'started' && !game.watched) {
      this.#start = event;
      capture(event);
    }
    if (this.#start?.pointerId !== pointerId) return;
    const over = /up|cancel/.test(type);
    touch.x = over ? 0 : (event.clientX - this.#start.clientX) / RIM;
    touch.y = over ? 0 : (event.clientY - this.#start.clientY) / RIM;
    if (over) this.#start = undefined;
    const far = Math.hypot(touch.x, touch.y) > SPRINT;
    this.#dragged ||= far;
    if (far !== this.#sprinting) this.#hold('sprint', (this.#sprinting = far));
    game.controls.send();
  }

  #hold(button: Button, down: boolean): void {
    const { controls } = this.#game;
    controls.touch.held[down ? 'add' : 'delete'](button);
    controls.send();
  }

  render(sim: Sim): Content {
    const game = this.#game;
    const { x, y, held } = game.controls.touch;
    const side = sim.sides.find(({ human }) => human);
    if (!side || game.viewer || game.status === 'waiting' || !(game.surroundings.touch || this.#dragged))
      return nothing;
    const defending = sim.phase === 'play' && sim.attack !== side;
    const reach = RIM / Math.max(1, Math.hypot(x, y));
    const key = (names: Button[]) => {
      const [button] = names;
      const release = () => this.#hold(button, false);
      const press = (event: PointerEvent) => {
        capture(event);
        this.#hold(button, true);
      };
      // A keyboard or a screen reader clicks without a pointer.
      const click = ({ detail }: MouseEvent) => detail || (this.#hold(button, true), release());
      return html`<button
        type="button"
        class=${held.has(button) ? 'down' : ''}
        part="button pad-button"
        .textContent=${game.t(names[+defending])}
        @pointerdown=${press}
        @pointerup=${release}
        @pointercancel=${release}
        @click=${click}
      ></button>`;
    };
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
