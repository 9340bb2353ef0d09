import type { Fields } from '../../core/json.js';
import type { Shell } from '../../shell/index.js';
import type { Setting } from './engine/settingNames.js';
import type { Sim, SudokuDefinition, SudokuRequest, SudokuTypes } from './engine/types.js';
import { isOn } from './settings.js';

export interface RequestContext {
  shell: Shell<SudokuTypes>;
  feedback: { tell(text: string): void };
  ownPuzzle: { play(text: string): void; start(options: Fields): void };
  printing: { printAlone(): void };
}

/** What `:new` names, or else the kind of puzzle that is being played. */
function newPuzzleFor(request: Extract<SudokuRequest, { kind: 'new' }>, current: SudokuDefinition) {
  const { grade, technique } = request.difficulty || request.grade || request.technique ? request : current;
  return { difficulty: request.difficulty ?? current.difficulty, grade, technique };
}

function saveOutcome({ isPersistent, prefix }: Shell<SudokuTypes>['store']): string {
  if (prefix === null) return 'not_saved';
  return isPersistent ? 'saved' : 'save_failed';
}

/** Does what only a `:` command can ask for. */
export function runCommand(
  { request, definition }: Sim,
  { shell, feedback, ownPuzzle, printing }: RequestContext,
): void {
  const { t, preferences } = shell;
  switch (request?.kind) {
    case 'learn':
      return shell.screens.open('learn');
    case 'print':
      return printing.printAlone();
    case 'edit':
      return ownPuzzle.play(request.puzzle);
    case 'share': {
      const { puzzle } = definition;
      // Insecure pages and most iframes have no clipboard.
      const copy = async () => navigator.clipboard.writeText(puzzle);
      copy().then(
        () => feedback.tell(t('copied')),
        () => feedback.tell(puzzle),
      );
      return;
    }
    case 'write':
      shell.autosave.flush();
      return feedback.tell(t(saveOutcome(shell.store)));
    case 'new':
      return ownPuzzle.start(newPuzzleFor(request, definition));
    case 'set':
      for (const [name, value] of Object.entries(request.settings)) {
        preferences.set(name, value === 'toggle' ? !isOn(preferences, name as Setting) : value);
      }
  }
}
