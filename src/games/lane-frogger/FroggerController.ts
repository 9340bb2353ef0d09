import type { Direction } from '../../core/types.js';
import { GameController, type Host } from '../../shell/index.js';
import type { FroggerTypes } from './engine/types.js';
import type { FroggerPlay } from './FroggerPlay.js';
import { frogger } from './game.js';

/** Plays `<lane-frogger>` in any Lit host. `inputs` are the element's, by their property names. */
export class FroggerController extends GameController<FroggerTypes, FroggerPlay> {
  constructor(host: Host, inputs: object = {}) {
    super(host, frogger, inputs);
  }

  /** Half speed. It is the player's stored setting, and makes a run `assisted`. */
  get slowMotion(): boolean {
    return this.shell.play.frog.slowMotion;
  }

  set slowMotion(on: boolean) {
    this.shell.play.frog.slowMotion = on;
  }

  override start(): Promise<boolean> {
    this.shell.play.mode.dropRemembered();
    return super.start();
  }

  /** Hops as a key does: unlike `act`, in mid-air it waits for the landing. */
  hop(direction: Direction): void {
    this.shell.play.frog.hop(direction);
  }

  /** In practice, takes back the last hop and stops time. */
  undo(): void {
    this.shell.play.frog.practice?.undo();
  }

  /** In practice, makes again the hop that `undo` took back. */
  redo(): void {
    this.shell.play.frog.practice?.redo();
  }

  /** In practice, stops time and points at a safe hop, having first sat out any wait that the route needs. */
  hint(): void {
    this.shell.play.frog.practice?.hint();
  }

  /** Starts time again after `undo`, `redo` or `hint`, without a hop. */
  letTimeRun(): void {
    this.shell.play.frog.letTimeRun();
  }
}
