// All that a match needs only if a person plays or manages it.
import type { Content, Shell } from '../../../shell/index.js';
import type { FootballTypes, Sim } from '../engine/simTypes.js';
import { Controls } from './Controls.js';
import { padStyles } from './styles.js';
import { Touchline } from './Touchline.js';
import { TouchPad } from './TouchPad.js';

export { inputs } from '../engine/actions.js';

/** A person's ways into one element's matches. */
export class Person {
  readonly hands: Controls;
  readonly pad: TouchPad;
  readonly touchline: Touchline;

  constructor(shell: Shell<FootballTypes>, storyOf: (sim: Sim) => Content, isSkipping: () => boolean) {
    const isAttended = () => (shell.sim?.definition.manage ? !isSkipping() : this.hands.used);
    this.hands = new Controls(shell);
    this.pad = new TouchPad(shell, this.hands);
    this.touchline = new Touchline(shell, storyOf, isAttended);
    shell.screens.addStyles(padStyles);
  }
}
