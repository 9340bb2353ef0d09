export const vimSaysEn = {
  say_use_insert: 'The cell is empty: press i',
  say_use_replace: 'The cell has a digit: press r',
  say_use_delete: 'Press x to delete',
  say_digits_only: 'Press 1 to 9, or Esc to leave',
  say_nothing_to_delete: 'Nothing to delete',
  say_nothing_to_repeat: 'Nothing to repeat',
  say_not_found: 'Not found',
  say_no_mark: 'No such mark',
  say_block: 'Move to select, then press a for notes or x to clear',
};

export const vimEn = {
  ...vimSaysEn,
  mode_normal: 'Normal',
  mode_edit: 'Insert',
  mode_visual: 'Visual',
  mode_command: 'Command',
  prompt_normal: 'Press w for an empty cell, then i and a digit.',
  prompt_edit: 'Type 1 to 9. Esc when done.',
  prompt_notes: '1 to 9 toggle notes. Esc when done.',
  prompt_visual: 'a notes the block, x clears it.',
};
