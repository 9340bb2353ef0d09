// Every feature, and what asks for it. Delete a folder and its entry here, and the games work without it.
import type { GameTypes } from '../../core/types.js';
import type { Shell } from '../game.js';
import { connectedPads } from '../kernel/input/keys.js';
import { windowOf } from '../kernel/page/host.js';
import { PENDING } from '../kernel/store/gameRecords.js';
import { ALL_RUNS_CAP } from '../kernel/store/Replays.js';
import { loosePieces, MAX_LOOSE_RECORDS } from '../kernel/store/ResultStore.js';
import { sizeOfAll } from '../kernel/store/savedRuns.js';
import type { Registration } from './Features.js';

/** Stored records are slow to list, so only the start screen and those over it ask about them. */
const isWaiting = <G extends GameTypes>({ status }: Shell<G>) => status === 'waiting';

function showsResult<G extends GameTypes>(shell: Shell<G>): unknown {
  const { session, screen, calendar, results } = shell;
  return session.ending || screen === 'last-result' || (isWaiting(shell) && calendar.day && results.all.length);
}

function needsTidying<G extends GameTypes>(shell: Shell<G>): boolean {
  const { store, runs, replays } = shell;
  if (!isWaiting(shell)) return false;
  return loosePieces(store).length >= MAX_LOOSE_RECORDS || sizeOfAll([...runs.saved, ...replays.all]) > ALL_RUNS_CAP;
}

function hasRival<G extends GameTypes>(shell: Shell<G>): unknown {
  const { inputs, host, game, session, next, replays } = shell;
  const hasLink = inputs.values.shareUrl && windowOf(host).location.hash.includes(game.rules.game);
  return (
    hasLink ||
    inputs.values.clip ||
    session.played?.info.rival ||
    (isWaiting(shell) && next.isFixed('seed') && replays.all.length)
  );
}

export const FEATURES: readonly Registration[] = [
  { load: () => import('./dailies/index.js'), when: ({ calendar, inputs }) => calendar.day || inputs.values.schedule },
  {
    load: () => import('./challenges/index.js'),
    commands: ['race', 'shareClip'],
    when: (shell) => showsResult(shell) || hasRival(shell),
    soon: true,
  },
  { load: () => import('./viewer/index.js'), commands: ['watch'], when: showsResult, soon: true },
  {
    load: () => import('./history/index.js'),
    screens: ['stats', 'saved', 'last-result'],
    when: (shell) => showsResult(shell) || needsTidying(shell),
    soon: true,
  },
  {
    load: () => import('./transfer/index.js'),
    commands: ['importData'],
    when: (shell) => shell.screen === 'stats' || (isWaiting(shell) && shell.store.readAll(PENDING, 'pending:').length),
    soon: true,
  },
  { load: () => import('./gate/index.js'), commands: ['holdStart'] },
  { load: () => import('./help/index.js'), screens: ['help'], soon: true },
  { load: () => import('./fullscreen/index.js'), commands: ['toggleFullscreen'], isUnseen: true, soon: true },
  {
    load: () => import('./gamepad/index.js'),
    isUnseen: true,
    when: ({ play, page }) => play.onPad && page.focused && connectedPads().length,
  },
];
