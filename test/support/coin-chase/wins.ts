// A record of the game's own, in its second format: the proof that stored records migrate.
import { isWhole } from '../../../src/core/json.js';
import type { RecordKind, Store } from '../../../src/shell/index.js';

const COINS_PER_WIN = 3;

export const WINS: RecordKind<{ wins: number }> = {
  format: 2,
  // Format 1 counted coins.
  migrations: { 1: ({ coins }) => ({ wins: (coins as number) / COINS_PER_WIN }) },
  isValid: ({ wins }) => isWhole(wins, 0, Infinity),
};

export function countWin(store: Store): void {
  const wins = store.read(WINS, 'wins')?.wins ?? 0;
  store.write(WINS, 'wins', { wins: wins + 1 });
}
