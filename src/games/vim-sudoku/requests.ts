import type { Shell } from '../../shell/index.js';
import type { Setting } from './engine/commandTable.js';
import type { Sim, SudokuDefinition, SudokuRequest, SudokuTypes } from './engine/types.js';
import type { OwnPuzzle } from './OwnPuzzle.js';
import { isOn } from './settings.js';
import type { Feedback } from './view/Feedback.js';

export interface RequestContext {
  shell: Shell<SudokuTypes>;
  feedback: Feedback;
  ownPuzzle: OwnPuzzle;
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

/** Does what a key or a `:` command has asked for and the rules cannot do themselves. */
export function carryOut({ request, definition }: Sim, { shell, feedback, ownPuzzle }: RequestContext): void {
  const { t, commands, preferences } = shell;
  switch (request?.kind) {
    case 'pause':
    case 'write-quit':
      return commands.pause();
    case 'quit':
      return commands.quit();
    case 'help':
      return shell.screens.open('help');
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
