import type { GameOverDetail, GameOverEvent, GameScoreEvent, GameTag } from 'arcade-elements/react';
import { FootballSim } from 'arcade-elements/react/football-sim';
import { LaneFrogger } from 'arcade-elements/react/lane-frogger';
import { NightNinja } from 'arcade-elements/react/night-ninja';
import { VimSudoku } from 'arcade-elements/react/vim-sudoku';
import { useState } from 'react';

const GAMES: GameTag[] = ['vim-sudoku', 'lane-frogger', 'night-ninja', 'football-sim'];
const DIFFICULTIES: ('easy' | 'medium' | 'hard')[] = ['easy', 'medium', 'hard'];

export function App() {
  const [game, setGame] = useState(GAMES[0]);
  const [difficulty, setDifficulty] = useState(DIFFICULTIES[0]);
  const [seed, setSeed] = useState('daily');
  const [score, setScore] = useState(0);
  const [results, setResults] = useState<GameOverDetail[]>([]);

  const common = {
    seed,
    difficulty,
    onGameScore: (event: GameScoreEvent) => setScore(event.detail.score),
    onGameOver: (event: GameOverEvent) => setResults((earlier) => [event.detail, ...earlier]),
  };

  return (
    <main>
      <h1>arcade-elements in React</h1>
      <header>
        <label>
          Game
          <select
            name="game"
            value={game}
            onChange={(event) => {
              setGame(GAMES[event.target.selectedIndex]);
              setScore(0);
            }}
          >
            {GAMES.map((tag) => (
              <option key={tag}>{tag}</option>
            ))}
          </select>
        </label>
        <label>
          Difficulty
          <select
            name="difficulty"
            value={difficulty}
            onChange={(event) => setDifficulty(DIFFICULTIES[event.target.selectedIndex])}
          >
            {DIFFICULTIES.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label>
          Seed
          <input name="seed" value={seed} onChange={(event) => setSeed(event.target.value)} />
        </label>
        <label>
          Score
          <output>{score}</output>
        </label>
      </header>

      {game === 'vim-sudoku' && <VimSudoku {...common} timeLimit={900} keymap={{ m: 'j' }} />}
      {game === 'lane-frogger' && <LaneFrogger {...common} lives={5} />}
      {game === 'night-ninja' && <NightNinja {...common} lives={5} />}
      {game === 'football-sim' && <FootballSim {...common} minutes={2} />}

      <ul aria-label="Results">
        {results.map((result) => (
          <li key={result.run}>
            {result.game}: {result.outcome}, score {result.score}
          </li>
        ))}
      </ul>
    </main>
  );
}
