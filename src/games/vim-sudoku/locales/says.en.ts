// What the keys say in play. Their descriptions, in keys.en.ts and plain.en.ts, come with the help.

export const saysEn = {
  group_move: 'Move',
  say_given: 'This digit is given',
  say_use_insert: 'The cell is empty: press i',
  say_use_replace: 'The cell has a digit: press r',
  say_use_delete: 'Press x to delete',
  say_digits_only: 'Press 1 to 9, or Esc to leave',
  say_no_room_for_notes: 'Notes go in empty cells',
  say_nothing_to_delete: 'Nothing to delete',
  say_nothing_to_undo: 'Nothing to undo',
  say_nothing_to_redo: 'Nothing to redo',
  say_nothing_to_repeat: 'Nothing to repeat',
  say_not_found: 'Not found',
  say_no_mark: 'No such mark',
  say_block: 'Move to select, then press a for notes or x to clear',
};

export const plainSaysEn = {
  // Under plain keys, these replace the texts of the same name without the ending.
  title_plain: 'Sudoku',
  goal_plain: 'Fill each row, column and box with 1 to 9.',
  help_vimium_plain: '',

  keys_vim: 'Vim keys',
  keys_plain: 'Plain keys',
};
