import type { ReactiveController } from 'lit';
import { Gamepads, type PadButton } from '../../shell/input/Gamepads.js';
import type { KeyPress } from '../../shell/input/keys.js';
import { Scope } from '../../shell/Scope.js';
import { BUTTONS, isHeld } from './engine/play/human.js';
import type { Sim } from './engine/simTypes.js';
import type { Button, MatchAction } from './engine/types.js';
import type { FootballController } from './FootballController.js';

/** Up, left, down, right, then the buttons in the engine's order, by physical key. One person may use both sets. */
export const KEYS = [
  'KeyW KeyA KeyS KeyD ShiftLeft KeyX KeyC Space KeyV KeyZ'.split(' '),
  'ArrowUp ArrowLeft ArrowDown ArrowRight ShiftRight KeyJ KeyK KeyL KeyI KeyU'.split(' '),
];

const PAD_BUTTONS: Partial<Record<PadButton, Button>> = {
  a: 'pass',
  b: 'shoot',
  x: 'lob',
  y: 'tackle',
  lb: 'switch',
  rb: 'sprint',
  rt: 'sprint',
};

/** Presses this close together are still part of play. */
const HAMMERING_MS = 600;

/** Joins keys, gamepads and fingers into one stick and one set of buttons for each person. */
export class Controls implements ReactiveController {
  /** The on-screen stick, whose rim is at 1, and the on-screen buttons. They belong to the first person. */
  touch = { x: 0, y: 0, held: new Set<Button>() };

  readonly #keys = new Set<string>();
  readonly #scope = new Scope();
  readonly #game: FootballController;
  readonly #gamepads;
  /** The last word on each stick and button. Only changes are sent, so a page's own `act` calls stand. */
  #sent: Record<string, string> = {};
  #spaceAt = -Infinity;

  constructor(game: FootballController, onPadPress: (button: PadButton) => void) {
    this.#game = game;
    this.#gamepads = new Gamepads(game, onPadPress);
    game.addPart(this);
  }

  hostConnected(): void {
    const { host } = this.#game;
    this.#scope.listen(host, 'keydown', (event: KeyboardEvent) => {
      // The shell passes on no bare modifier.
      if (event.key === 'Shift') this.press(event);
      if (event.key === ' ') this.#hearSpace(event);
    });
    this.#scope.listen(host, 'keyup', ({ code, shiftKey }: KeyboardEvent) => {
      // With both Shift keys down, Windows reports only the last to come up.
      for (const key of this.#keys) if (key === code || (!shiftKey && key.startsWith('Shift'))) this.#keys.delete(key);
      this.send();
    });
    this.#scope.listen(host, 'focusout', () => this.#keys.clear());
  }

  /** Space shoots, and also starts the next match. Hammering it through the final whistle must not sweep the result away. */
  #hearSpace(event: KeyboardEvent): void {
    const { status, watched } = this.#game;
    const hammering = status.startsWith('game-') && event.timeStamp < this.#spaceAt + HAMMERING_MS;
    if (hammering) event.preventDefault();
    if (hammering || (status === 'started' && !watched)) this.#spaceAt = event.timeStamp;
  }

  hostDisconnected(): void {
    this.#scope.close();
  }

  hostUpdated(): void {
    if (this.#game.status === 'started') return;
    this.#keys.clear();
    this.touch = { x: 0, y: 0, held: new Set() };
  }

  /** Takes over a match, in which a save may have left a stick or a button held. */
  reset(sim: Sim): void {
    this.#sent = {};
    for (const { id, pad } of sim.sides) {
      this.#sent[id] = `${[pad.x, pad.y]}`;
      for (const button of BUTTONS) this.#sent[id + button] = `${isHeld(pad, button)}`;
    }
  }

  /** Returns whether the key is one of the game's. */
  press({ key, code }: KeyPress): boolean {
    if (key.startsWith('Ctrl-') || !KEYS.flat().includes(code)) return false;
    this.#keys.add(code);
    this.send();
    return true;
  }

  /** Plays what has changed at once, without waiting for a frame. */
  send(): void {
    for (const action of this.changes()) this.#game.act(action);
  }

  changes(): MatchAction[] {
    const game = this.#game;
    const people = game.status === 'started' ? game.sim!.sides.filter((side) => side.human) : [];
    const actions: MatchAction[] = [];
    const offer = (name: string, word: unknown, action: MatchAction) => {
      if (this.#sent[name] !== (this.#sent[name] = `${word}`)) actions.push(action);
    };
    people.forEach(({ id: team }, person) => {
      const own = <Item>(items: Item[]) => items.filter((_, i) => !people[1] || i === person);
      const down = (place: number) => +own(KEYS).some((keys) => this.#keys.has(keys[place]));
      const pads = own(this.#gamepads.pads);
      const touch = person ? undefined : this.touch;
      const sticks = [{ x: down(3) - down(1), y: down(2) - down(0) }, touch, ...pads];
      const stick = sticks.find((each) => each?.x || each?.y) ?? { x: 0, y: 0 };
      const [x, y] = [stick.x, stick.y].map(
        (axis) => Math.round((axis * 4) / Math.max(1, Math.hypot(stick.x, stick.y))) / 4,
      );
      offer(team, [x, y], { kind: 'stick', team, x, y });
      BUTTONS.forEach((button, i) => {
        const held =
          !!(down(4 + i) || touch?.held.has(button)) ||
          pads.some((pad) => pad.held.some((name) => PAD_BUTTONS[name] === button));
        offer(team + button, held, { kind: 'button', team, button, down: held });
      });
    });
    return actions;
  }
}
