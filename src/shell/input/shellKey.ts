import type { GameTypes } from '../../core/types.js';
import type { GameController } from '../GameController.js';
import type { KeyPress } from './keys.js';

/** An arrow moves a replay by this part of its length. */
const SEEK_STEP = 0.05;

/** The keys that every game has. Returns whether the key was one of them. */
export function shellKey<G extends GameTypes>(game: GameController<G>, { key, repeat }: KeyPress): boolean {
  const { status, viewer, screen } = game;
  const way = screen ? 0 : +(key === 'ArrowRight') - +(key === 'ArrowLeft');
  // A key that is still held from play must not also dismiss the screen that follows.
  const once = (command: () => void) => (repeat || command(), true);

  if (key === 'Escape') return game.back();
  if (key === '?') return once(() => (screen === 'help' ? game.back() : game.openScreen('help')));
  if (key === ' ' || key === 'Enter') return once(() => status === 'started' || game.primary());
  if (key === 'p' && (viewer || status === 'started' || status === 'paused')) return once(() => game.primary());
  if (key === 'q' && (screen || viewer)) return once(() => game.back());
  if (key === 'q' && status !== 'waiting') return once(() => game.quit('player'));
  if (viewer && way) game.seek(viewer.playback.position + way * SEEK_STEP * viewer.playback.duration);
  // A game that has just paused or ended must not let the arrows that were steering it scroll the page.
  return !screen && status !== 'waiting' && key.startsWith('Arrow');
}
