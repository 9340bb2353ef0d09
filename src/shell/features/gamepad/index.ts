import type { GameTypes } from '../../../core/types.js';
import type { Shell } from '../../game.js';
import type { PadButton } from '../../kernel/input/keys.js';
import type { Feature } from '../Features.js';
import { Gamepads } from './Gamepads.js';

/** How each direction of a gamepad moves focus between a screen's buttons. */
const FOCUS_STEPS: Partial<Record<PadButton, number>> = { up: -1, left: -1, down: 1, right: 1 };

/** Outside play, directions move between the screen's buttons, A presses one and B goes back. */
function workScreen<G extends GameTypes>({ host, commands, screens }: Shell<G>, button: PadButton): void {
  const root = host.shadowRoot;
  const buttons = [...(root?.querySelectorAll<HTMLElement>('.overlay button:enabled, .viewer button') ?? [])];
  const focused = buttons.indexOf(root?.activeElement as HTMLElement);
  const step = FOCUS_STEPS[button];
  if (step) buttons.at(focused < 0 ? 0 : (focused + step) % buttons.length)?.focus();
  else if (button === 'a' && focused >= 0) buttons[focused].click();
  else if (button === 'a' || button === 'start') commands.primary();
  else if (button === 'b') screens.back();
}

const gamepad: Feature = (shell) => {
  const { page, session, clock, commands, guard, play } = shell;
  const gamepads = new Gamepads(page);
  gamepads.on('read', (pads) => (shell.pads = pads));
  gamepads.on('lost', () => clock.isPlayed && commands.pause());
  gamepads.on('press', (button, pad) => {
    if (!guard.allowsPad(button)) return;
    if (session.status !== 'started') return workScreen(shell, button);
    if (button === 'start') return commands.pause();
    if (clock.held) page.scrollIntoView();
    session.touch();
    play.onPad?.(button, pad);
  });
};

export default gamepad;
