import type { KeyPress, PadButton, Part, Shell } from '../../../shell/index.js';
import { HeldKeys } from './HeldKeys.js';
import { BUTTONS, isHeld } from '../engine/buttons.js';
import type { FootballTypes, Point, Sim } from '../engine/simTypes.js';
import type { Button, MatchAction, TeamId } from '../engine/types.js';
import { KEY_SETS, type KeySet } from '../keySets.js';

const GAME_KEYS = new Set(KEY_SETS.flatMap((keys) => Object.values(keys)));

const PAD_BUTTONS: Partial<Record<PadButton, Button>> = {
  a: 'pass',
  b: 'shoot',
  x: 'lob',
  y: 'tackle',
  lb: 'switch',
  rb: 'sprint',
  rt: 'sprint',
};

/** A stick has this many steps from its centre to its rim, which keeps a replay small. */
const STICK_STEPS = 4;
const CENTRED: Point = { x: 0, y: 0 };

/** One person's stick and the buttons that they hold. */
interface Hand {
  stick: Point;
  held: ReadonlySet<Button>;
}

function quantise({ x, y }: Point): Point {
  const scale = STICK_STEPS / Math.max(1, Math.hypot(x, y));
  return { x: Math.round(x * scale) / STICK_STEPS, y: Math.round(y * scale) / STICK_STEPS };
}

/** Joins keys, gamepads and fingers into one stick and one set of buttons for each person. */
export class Controls implements Part {
  readonly #shell: Shell<FootballTypes>;
  readonly #keys: HeldKeys;
  #touch = { stick: CENTRED, held: new Set<Button>() };
  /** The last word on each side's controls. Only changes are sent, so a page's own `act` calls stand. */
  readonly #sent = new Map<TeamId, Hand>();

  #used = false;

  constructor(shell: Shell<FootballTypes>) {
    this.#shell = shell;
    this.#keys = new HeldKeys(shell.host, () => this.send());
    shell.page.parts.add(this.#keys, this);
    shell.session.on('jump', (sim) => this.#reset(sim));
    shell.clock.on('tick', (realMs) => {
      for (const action of realMs ? this.#takeChanges() : []) shell.session.play(action);
    });
  }

  /** Whether a person, as opposed to the page, has steered in this match. */
  get used(): boolean {
    return this.#used;
  }

  /** The on-screen stick, whose rim is at 1, and the on-screen buttons. They belong to the first person. */
  get touch(): Hand {
    return this.#touch;
  }

  tiltTouchStick(stick: Point): void {
    this.#touch.stick = stick;
    this.send();
  }

  holdTouchButton(button: Button, down: boolean): void {
    if (down) this.#touch.held.add(button);
    else this.#touch.held.delete(button);
    this.send();
  }

  hostUpdated(): void {
    if (this.#shell.status !== 'started' || this.#shell.clock.waiting) this.#letGo();
  }

  #letGo(): void {
    this.#keys.clear();
    this.#touch = { stick: CENTRED, held: new Set() };
  }

  /** Takes over a match, in which a save may have left a stick or a button held. */
  #reset(sim: Sim): void {
    this.#used = false;
    this.#letGo();
    for (const { id, pad } of sim.sides) {
      const held = new Set(BUTTONS.filter((button) => isHeld(pad, button)));
      this.#sent.set(id, { stick: { x: pad.x, y: pad.y }, held });
    }
  }

  /** Returns whether the key is one of the game's. */
  press({ key, code }: KeyPress): boolean {
    if (key.startsWith('Ctrl-') || !GAME_KEYS.has(code)) return false;
    this.#keys.hold(code);
    this.send();
    return true;
  }

  /** Plays what has changed at once, without waiting for a frame. */
  send(): void {
    for (const action of this.#takeChanges()) this.#shell.session.act(action);
  }

  #takeChanges(): MatchAction[] {
    const { status, sim } = this.#shell;
    const teams = status === 'started' ? sim!.sides.filter((side) => side.human).map((side) => side.id) : [];
    return teams.flatMap((team, person) => {
      const before = this.#sent.get(team)!;
      const { stick, held } = this.#read(person, teams.length);
      this.#sent.set(team, { stick, held });
      const moved = stick.x !== before.stick.x || stick.y !== before.stick.y;
      const actions: MatchAction[] = moved ? [{ kind: 'stick', team, ...stick }] : [];
      for (const button of BUTTONS) {
        const down = held.has(button);
        if (down !== before.held.has(button)) actions.push({ kind: 'button', team, button, down });
      }
      this.#used ||= actions.length > 0;
      return actions;
    });
  }

  #read(person: number, people: number): Hand {
    const theirs = <Item>(items: readonly Item[]) => items.filter((_, i) => people === 1 || i === person);
    const keySets = theirs(KEY_SETS);
    const pads = theirs(this.#shell.pads);
    const touch = person === 0 ? this.#touch : undefined;
    const isDown = (name: keyof KeySet) => keySets.some((keys) => this.#keys.has(keys[name]));
    const axis = (less: keyof KeySet, more: keyof KeySet) => (isDown(more) ? 1 : 0) - (isDown(less) ? 1 : 0);
    const sticks = [{ x: axis('left', 'right'), y: axis('up', 'down') }, touch?.stick, ...pads];
    const onPads = pads.flatMap((pad) => pad.held.map((name) => PAD_BUTTONS[name]));
    return {
      stick: quantise(sticks.find((stick) => stick?.x || stick?.y) ?? CENTRED),
      held: new Set(BUTTONS.filter((button) => isDown(button) || touch?.held.has(button) || onPads.includes(button))),
    };
  }
}
