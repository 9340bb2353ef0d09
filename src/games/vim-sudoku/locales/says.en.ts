// What the keys say in play. Their descriptions, in keys.en.ts and plain.en.ts, come with the help.

export const saysEn = {
  group_move: 'Move',
  say_given: 'This digit is given',
  say_no_room_for_notes: 'Notes go in empty cells',
  say_nothing_to_undo: 'Nothing to undo',
  say_nothing_to_redo: 'Nothing to redo',
};

export const plainSaysEn = {
  // Under plain keys, these replace the texts of the same name without the ending.
  title_plain: 'Sudoku',
  goal_plain: 'Fill each row, column and box with 1 to 9.',
  help_vimium_plain: '',

  keys_vim: 'Vim keys',
  keys_plain: 'Plain keys',
  prompt_plain: 'Click a cell and type a digit. Shift makes it a note.',
  prompt_pencil: 'Notes are on: digits go in small.',
  prompt_selection: 'A digit is noted in all these cells, and Erase clears them.',
};
