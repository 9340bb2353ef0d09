export const pasteEn = {
  paste_refused: 'That cannot be played.',
  paste_empty: 'Paste or type a puzzle first.',
  paste_here: '81 cells, with 0 or . for a blank',
  open_file: 'Open a file',
  pick_puzzle: 'Pick one of {count} puzzles',
  puzzle_n: 'Puzzle {n}',
  page_previous: 'Previous',
  page_next: 'Next',
};
