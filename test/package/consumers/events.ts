// Compiled, never run. Each `is` fails unless the value has exactly that type.
import type { GameEventMap, GameEventsOf, GameMomentDetail, GameOverDetail, GameOverEvent } from 'arcade-elements';
import type {} from 'arcade-elements/jsx';
import type { VimSudoku } from 'arcade-elements/react/vim-sudoku';
import type {} from 'arcade-elements/vue';
import type { ComponentProps, JSX } from 'react';
import type { GlobalComponents } from 'vue';

type Same<A, B> = 0 extends 1 & A ? false : [A, B] extends [B, A] ? true : false;
declare function is<Expected>(): <Actual>(
  value: Actual,
  ...mismatch: Same<Actual, Expected> extends true ? [] : [never]
) => void;
type Json = GameOverDetail['stats'][string];

document.addEventListener('game-over', ({ detail }) => {
  is<Json>()(detail.stats.hints);
  if (detail.game === 'vim-sudoku') is<number>()(detail.stats.hints);
  if (detail.game === 'vim-sudoku') is<Json>()(detail.stats.deaths);
  if (detail.game === 'lane-frogger') is<number>()(detail.stats.deaths);
  if (detail.game === 'night-ninja') is<number>()(detail.stats.captures);
  if (detail.game === 'football-sim') is<number>()(detail.stats.home.xg);
  if (detail.game === 'football-sim') is<number>()(detail.goals.home);
  if (detail.game === 'football-sim') is<'home' | 'away' | null>()(detail.winner);
  // @ts-expect-error The check itself can fail.
  if (detail.game === 'vim-sudoku') is<Json>()(detail.stats.hints);
  // @ts-expect-error Only football has goals.
  is<number>()(detail.goals.home);
});

window.addEventListener('game-score', ({ detail }) => {
  if (detail.game === 'football-sim') is<number>()(detail.goals.away);
});

document.body.addEventListener('game-moment', ({ detail }) => {
  is<unknown>()(detail.minute);
  switch (detail.kind) {
    case 'goal':
      is<number>()(detail.minute);
      return is<'home' | 'away'>()(detail.team);
    case 'card':
      return is<'yellow' | 'red'>()(detail.card);
    case 'half-time':
      return is<null>()(detail.player);
    case 'challenge-end':
      return is<number>()(detail.rivalScore);
    case 'hint':
      is<unknown>()(detail.hints);
      if (detail.game === 'vim-sudoku') is<number>()(detail.hints);
  }
});

document.addEventListener('game-level', ({ detail }) => {
  if (detail.game === 'night-ninja') is<number>()(detail.par);
  if (detail.phase === 'end') is<number | undefined>()(detail.game === 'lane-frogger' ? detail.durationMs : 0);
});

// A game's own listeners need no check of `game`.
const sudoku = document.createElement('vim-sudoku');
const onOver = ({ detail }: GameEventsOf<'vim-sudoku'>['game-over']) => is<number>()(detail.stats.hints);
sudoku.addEventListener('game-over', ({ detail }) => is<number>()(detail.stats.keystrokes));
sudoku.addEventListener('game-over', onOver, { once: true });
sudoku.removeEventListener('game-over', onOver);
// @ts-expect-error A frog has no hints to count.
document.createElement('lane-frogger').addEventListener('game-over', onOver);

export const react: ComponentProps<typeof VimSudoku> = { onGameOver: ({ detail }) => is<number>()(detail.stats.hints) };
export const jsx: JSX.IntrinsicElements['football-sim'] = {
  'ongame-score': ({ detail }) => is<number>()(detail.goals.home),
};
export const vue: InstanceType<GlobalComponents['night-ninja']>['$props'] = {
  onGameMoment: ({ detail }) => detail.kind === 'hint' && is<number>()(detail.level),
};

// The companions.
export const archive: JSX.IntrinsicElements['game-archive'] = { for: 'daily', from: '2027-01-01', theme: 'auto' };
export const board: InstanceType<GlobalComponents['game-leaderboard']>['$props'] = {
  rows: 5,
  onGameError: ({ detail }) => is<string>()(detail.field),
};
export const hub: JSX.IntrinsicElements['game-hub'] = { storage: 'off', shareUrl: 'here', children: [] };
export const vueHub: InstanceType<GlobalComponents['game-hub']>['$props'] = { theme: 'light' };
export const locks: JSX.IntrinsicElements['game-archive'][] = [{ locked: 7 }, { locked: (date) => date < '2027' }];
export const gate: ComponentProps<typeof VimSudoku> = { onGameBeforeStart: (event) => event.waitUntil(fetch('/')) };
document.addEventListener('game-before-start', ({ detail }) => is<string | null>()(detail.day));
// @ts-expect-error A hub stands beside no game.
export const wrongHub: JSX.IntrinsicElements['game-hub'] = { for: 'daily' };
export const cup: JSX.IntrinsicElements['football-competition'] = {
  format: 'cup',
  teams: ['Rovers', { name: 'United', rating: 75 }],
  'oncompetition-end': ({ detail }) => is<string>()(detail.champion),
};
export const league: InstanceType<GlobalComponents['football-competition']>['$props'] = {
  legs: 2,
  onCompetitionRound: ({ detail }) => is<number>()(detail.round),
};
// @ts-expect-error There is no such format.
export const wrongCup: JSX.IntrinsicElements['football-competition'] = { format: 'ladder' };
// @ts-expect-error Rows are counted.
export const wrongBoard: JSX.IntrinsicElements['game-leaderboard'] = { rows: 'ten' };
// @ts-expect-error An archive has no board.
export const wrongArchive: InstanceType<GlobalComponents['game-archive']>['$props'] = { board: 'daily' };

// What was written before details narrowed.
export interface Logged extends GameOverDetail {
  at: number;
}
declare const logged: Logged;
export const made: GameOverEvent = new CustomEvent('game-over', { detail: { ...logged, game: 'mine', stats: {} } });
export const moment: GameMomentDetail = { game: 'mine', run: null, seed: null, kind: 'mine', anything: 1 };
export function on<Type extends keyof GameEventMap>(type: Type, listener: (event: GameEventMap[Type]) => void) {
  document.addEventListener(type, listener);
  sudoku.addEventListener(type, listener);
}
sudoku.addEventListener('game-over', (event: GameOverEvent) => event.detail.stats);
sudoku.addEventListener('keydown', (event) => is<string>()(event.key));
sudoku.addEventListener('mine', { handleEvent: (event) => is<Event>()(event) });
sudoku.addEventListener('game-moment', ({ detail }) => {
  const whole: GameMomentDetail = detail;
  return detail.game === 'mine' || detail.kind === 'later' ? String(detail.anything) : whole;
});
export const anyElement: HTMLElement = sudoku;

// A handler prop can be called with any game's event, and handed to another game.
type SudokuProps = ComponentProps<typeof VimSudoku>;
declare const sudokuProps: SudokuProps;
declare const sudokuTag: JSX.IntrinsicElements['vim-sudoku'];
sudokuProps.onGameOver?.(made);
sudokuTag['ongame-over']?.(made);
export const plainHandler: ((event: GameOverEvent) => void) | undefined = sudokuProps.onGameOver;
export const otherTag: JSX.IntrinsicElements['lane-frogger'] = { 'ongame-over': sudokuTag['ongame-over'] };
export const otherGame: InstanceType<GlobalComponents['night-ninja']>['$props'] = {
  onGameOver: sudokuProps.onGameOver,
  onGameMoment: sudokuProps.onGameMoment,
};
export const annotated: SudokuProps[] = [
  { onGameOver: onOver },
  { onGameOver: (event: GameOverEvent) => event.detail },
  { onGameOver: (event) => onOver(event) },
  { onGameOver: (event) => plainHandler?.(event) },
];
// @ts-expect-error A frog has no hints to count.
export const wrongGame: JSX.IntrinsicElements['lane-frogger'] = { 'ongame-over': onOver };
export const goals: JSX.IntrinsicElements['football-sim'] = {
  'ongame-moment': (event) => event.detail.kind === 'goal' && is<number>()(event.detail.minute),
};
