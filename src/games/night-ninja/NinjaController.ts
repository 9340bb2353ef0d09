import { GameController, type Host } from '../../shell/index.js';
import type { NinjaTypes } from './engine/createRules.js';
import { ninja } from './game.js';
import type { NinjaPlay } from './NinjaPlay.js';

/** Plays `<night-ninja>` in any Lit host. `inputs` are the element's, by their property names. */
export class NinjaController extends GameController<NinjaTypes, NinjaPlay> {
  constructor(host: Host, inputs: object = {}) {
    super(host, ninja, inputs);
  }
}
