import type { Flash, Message, Refusal, Sim } from './types.js';

const REFUSAL_FLASH_MS = 500;
const HINT_FLASH_MS = 1000;

export function say(sim: Sim, code: Message['code'], params: Message['params'] = {}): void {
  sim.message = { code, params };
}

export function flash(sim: Sim, kind: Flash['kind'], cell: number, digit = 0, reason: Refusal | null = null): void {
  sim.flash = {
    kind,
    cells: [cell],
    digit,
    reason,
    serial: sim.keystrokes,
    until: sim.elapsedMs + (reason ? REFUSAL_FLASH_MS : HINT_FLASH_MS),
  };
}

/** Flashes the cursor and says why the key did nothing. It is a keystroke all the same. */
export function deny(sim: Sim, reason: Refusal, params?: Message['params']): undefined {
  flash(sim, 'invalid-move', sim.cell, 0, reason);
  say(sim, reason, params);
}
