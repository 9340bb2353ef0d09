import { plainSaysEn } from './says.en.js';
import { plainPromptsEn } from './tools.en.js';

export const plainEn = {
  ...plainSaysEn,
  ...plainPromptsEn,
  plain_digit: 'Enter a digit',
  plain_erase: 'Clear the cell',
  plain_move: 'Move',
  plain_row_ends: 'Start or end of the row',
  plain_select: 'Select cells, to note or clear together; or drag over them',
  plain_notes: 'Notes on or off',
  plain_note: 'Write one note',
  plain_color_cell: 'Colour the cell, in one of four colours',
  plain_color_note: 'Then a digit: colour that note',
  plain_uncolor: 'Clear all colours',
  plain_light: 'Then a digit: light up its notes',
  plain_undo: 'Undo',
  plain_redo: 'Redo',
  plain_hint: 'Hint',
  plain_explain: 'Explain the next step (one hint for each digit)',
  plain_apply: 'Apply the explained step',
  plain_dismiss: 'Drop the selection or the explanation',
  plain_pause: 'Pause',
  plain_help: 'Help',
};
