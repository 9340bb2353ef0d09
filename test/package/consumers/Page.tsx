import { FootballSim, LaneFrogger, NightNinja, VimSudoku, type GameTag } from 'arcade-elements/react';
import { StrictMode } from 'react';

const GAMES = {
  'vim-sudoku': VimSudoku,
  'lane-frogger': LaneFrogger,
  'night-ninja': NightNinja,
  'football-sim': FootballSim,
};

interface Props {
  tag: GameTag;
  seed?: string;
  heard: string[];
  autostart?: boolean;
  difficulty?: 'hard';
}

/** `autostart` comes first, and must still wait for the props after it. */
export function Page({ tag, seed, heard, autostart = true, difficulty }: Props) {
  const Game = GAMES[tag];
  return (
    <StrictMode>
      <Game
        autostart={autostart}
        difficulty={difficulty}
        seed={seed}
        autoPause="off"
        theme="light"
        storage="off"
        messages={{ title: 'Ours' }}
        className="game"
        onGameStatus={({ detail }) => heard.push(`${detail.status} ${detail.seed}`)}
        onGameOver={({ detail }) => heard.push(detail.outcome)}
        onGameError={({ detail }) => heard.push(detail.message)}
      />
    </StrictMode>
  );
}
