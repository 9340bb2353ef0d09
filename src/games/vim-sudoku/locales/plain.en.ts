/** What replaces the usual texts under plain keys. */
export const plainVariantEn = {
  title: 'Sudoku',
  goal: 'Fill each row, column and box with 1 to 9.',
  help_vimium: '',
  press_apply: 'Enter applies it.',
};

export const plainEn = {
  keys_vim: 'Vim keys',
  keys_plain: 'Plain keys',
  offer_plain: 'These are Vim keys, where a digit counts moves. Switch to plain keys, and just type?',
  keep_vim: 'Keep Vim',
  press_i: 'To enter a digit, press i first.',
  prompt_plain: 'Click a cell and type a digit. Shift makes it a note.',
  prompt_pencil: 'Notes are on: digits go in small.',
  prompt_selection: 'A digit is noted in all these cells, and Erase clears them.',

  plain_digit: 'Enter a digit',
  plain_erase: 'Clear the cell',
  plain_move: 'Move',
  plain_row_ends: 'Start or end of the row',
  plain_select: 'Select cells, to note or clear together; or drag over them',
  plain_notes: 'Notes on or off',
  plain_note: 'Write one note',
  plain_undo: 'Undo',
  plain_redo: 'Redo',
  plain_hint: 'Hint',
  plain_explain: 'Explain the next step (one hint for each digit)',
  plain_apply: 'Apply the explained step',
  plain_dismiss: 'Drop the selection or the explanation',
  plain_pause: 'Pause',
  plain_help: 'Help',
};
