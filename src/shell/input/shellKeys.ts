import { own } from '../../core/json.js';
import type { GameTypes } from '../../core/types.js';
import type { GameStatus } from '../page/events.js';
import type { Commands } from '../session/Commands.js';
import type { KeyPress } from './keys.js';

/** An arrow moves a replay by this part of its length. */
const SEEK_STEP = 0.05;
const SEEK_DIRECTIONS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** What the shell's keys need to know. */
export interface KeyScene {
  status: GameStatus;
  screen?: string;
  replay?: { readonly position: number; readonly duration: number };
}

type ShellCommands = Pick<Commands<GameTypes>, 'back' | 'toggleHelp' | 'primary' | 'quit' | 'seek'>;
type KeyCommand = (commands: ShellCommands) => void;

const primary: KeyCommand = (commands) => commands.primary();
const nothing: KeyCommand = () => {};

/** What one of the keys that every game has does on this scene, if anything. */
function commandFor(key: string, { status, screen, replay }: KeyScene): KeyCommand | undefined {
  switch (key) {
    case '?':
      return (commands) => commands.toggleHelp();
    case ' ':
    case 'Enter':
      return status === 'started' ? nothing : primary;
    case 'p':
      return replay || status === 'started' || status === 'paused' ? primary : undefined;
    case 'q':
      if (screen || replay) return (commands) => commands.back();
      return status === 'waiting' ? undefined : (commands) => commands.quit();
  }
  return undefined;
}

/** Plays a key that the game itself has not taken. Returns whether the shell took it. */
export function pressShellKey({ key, repeat }: KeyPress, scene: KeyScene, commands: ShellCommands): boolean {
  if (key === 'Escape') return commands.back();
  const command = commandFor(key, scene);
  if (command) {
    // A key that is still held from play must not also dismiss the screen that follows.
    if (!repeat) command(commands);
    return true;
  }
  const { status, screen, replay } = scene;
  if (screen || status === 'waiting') return false;
  const direction = own(SEEK_DIRECTIONS, key);
  if (replay && direction) commands.seek(replay.position + direction * SEEK_STEP * replay.duration);
  // A game that has just paused or ended must not let the arrows that were steering it scroll the page.
  return key.startsWith('Arrow');
}
