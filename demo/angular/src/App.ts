import { Component, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { GameOverDetail, GameProps, GameTag } from 'arcade-elements';

@Component({
  selector: 'app-root',
  imports: [FormsModule],
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  templateUrl: './App.component.html',
})
export class App {
  readonly games: GameTag[] = ['vim-sudoku', 'lane-frogger', 'night-ninja', 'football-sim'];
  // Angular checks a custom element's events but not its bindings, so inputs get their types here.
  readonly difficulties: GameProps<'vim-sudoku'>['difficulty'][] = ['easy', 'medium', 'hard'];
  readonly sudoku: GameProps<'vim-sudoku'> = { timeLimit: 900, keymap: { m: 'j' } };

  readonly game = signal(this.games[0]);
  readonly difficulty = signal(this.difficulties[0]);
  readonly seed = signal('daily');
  readonly score = signal(0);
  readonly results = signal<GameOverDetail[]>([]);

  addResult(result: GameOverDetail): void {
    this.results.update((earlier) => [result, ...earlier]);
  }
}
