export const lessonsEn = {
  learn_done: '{done} of {total} done',
  learn_all: 'All techniques',
  learn_example: 'Example',
  learn_practice: 'Practice {n}',
  learn_try: 'Try one',
  learn_next: 'Next',
  learn_next_lesson: 'Next lesson',
  learn_find_place: 'Pick the cell that this technique fills, then its digit.',
  learn_find_remove: 'Pick a cell, then a candidate that this technique removes from it.',
  learn_right: 'Right!',
  learn_other: 'That is true, but this technique does not show it. Look again.',
  learn_wrong: 'No, that does not follow. Look again.',
  learn_absent: 'That digit is not a candidate of that cell.',
  learn_first: 'First steps',
  learn_notes: 'With notes',
  learn_patterns: 'Fish and wings',
  learn_rare: 'Rarer patterns',
  learn_chains: 'Chains and sets',
  technique_quads: 'Quads',
  technique_unique_rectangle: 'Unique rectangle',
  technique_coloring: 'Simple colouring',
  lesson_hidden_single:
    'Every row, column and box needs each digit once. Pick a digit, and rule out the cells in line with its copies. ' +
    'If one cell of a box, row or column is left, the digit goes there.',
  lesson_naked_single:
    'Pick a cell, and rule out the digits in its row, its column and its box. Those that are left are its candidates. If there is only one, it is the answer.',
  lesson_pointing:
    'The small digits are each cell’s candidates. ' +
    'When a digit’s places in a box all lie on one line, that line gets the digit inside the box. Remove it from the rest of the line.',
  lesson_claiming:
    'When a digit’s places in a row or column all lie in one box, the box gets its digit on that line. Remove it from the rest of the box.',
  lesson_naked_pair:
    'Two cells of a row, column or box have the same two candidates and no others. They take one each, so remove both digits from the other cells there.',
  lesson_hidden_pair:
    'Two digits fit only the same two cells of a row, column or box. They fill both, so remove every other candidate from those two cells.',
  lesson_naked_triple:
    'Three cells of a row, column or box have only three digits between them; no cell needs all three. Remove those digits from the other cells there.',
  lesson_hidden_triple:
    'Three digits fit only three cells of a row, column or box, among other candidates. Remove those others from the three cells.',
  lesson_x_wing:
    'In two rows a digit fits only the same two columns. ' +
    'The rows take one column each, so remove the digit from the rest of both columns. Rows and columns can swap parts.',
  lesson_swordfish:
    'An X-wing of three: in three rows a digit fits only three columns, with two or three places in each row. Remove it from the rest of those columns.',
  lesson_skyscraper:
    'Two parallel lines have two places each for a digit, and one pair of ends lines up. ' +
    'So one of the other two ends has the digit. Remove it from cells that see both: that share a row, column or box with each.',
  lesson_two_string_kite:
    'A row and a column have two places each for a digit, and one end of each is in the same box. ' +
    'So one of the far ends has the digit. Remove it from the cell that sees both.',
  lesson_turbot_fish:
    'The kite’s idea, with a box as one of its strings. Two areas need a digit and cannot both have it on the line that joins them. ' +
    'Remove it from cells that see all their other places.',
  lesson_xy_wing:
    'Find a cell with two candidates, say 1 and 2, that sees a cell of 1 and 3 and a cell of 2 and 3. ' +
    'One of those two wings must be 3. Remove 3 from cells that see both.',
  lesson_xyz_wing:
    'An XY-wing whose middle cell has the wings’ shared digit too. Now any of the three may hold it, so remove it only from cells that see all three.',
  lesson_finned_x_wing:
    'An X-wing but for extra places, the fins, in one corner’s box. ' +
    'Either a fin or the X-wing is true, so remove only what both would remove. If that corner itself is missing, it is called sashimi.',
  lesson_unique_rectangle:
    'Four cells on two rows, two columns and two boxes cannot all be down to the same two digits, or these could swap and give two solutions. ' +
    'Remove whatever would lead there.',
  lesson_quads:
    'Pairs and triples, with four. Four cells that have only four digits clear those from their row, column or box. ' +
    'Four digits that fit only four cells clear those cells of the rest.',
  lesson_jellyfish:
    'The largest fish: in four rows a digit fits only four columns, or the other way round. Remove it from the rest of those four crossing lines.',
  lesson_w_wing:
    'Two cells have the same pair, say 1 and 2, and between them see both places for 1 in some row, column or box. ' +
    'They cannot both be 1, so remove 2 from cells that see both.',
  lesson_coloring:
    'Where a digit has just two places in a row, column or box, give them opposite colours, and spread outwards. ' +
    'One colour is true. Remove the digit from cells that see both colours, or from a colour that clashes with itself.',
  lesson_finned_swordfish:
    'A swordfish or jellyfish but for fins in one box. Remove the digit only from cells of that box that lie on the fish’s crossing lines.',
  lesson_wxyz_wing:
    'Four cells have four digits between them, and all but one of those digits can appear only once among them. ' +
    'So that one must appear. Remove it from cells that see all its places in the wing.',
  lesson_bug_1:
    'If every empty cell but one has two candidates, look at that one. ' +
    'Its digit is the candidate that appears three times in its row, column and box. Otherwise the puzzle could not have just one solution.',
  lesson_x_chain:
    'A strong link says “if not here, then there”, and a weak link “if here, then not there”. ' +
    'Take them in turn on one digit, strong first and last. One end is then true, so remove the digit from cells that see both ends.',
  lesson_xy_chain:
    'A long XY-wing. Go from one cell of two candidates to another, each deciding the next. ' +
    'If the first is not some digit and that makes the last that digit, remove it from cells that see both.',
  lesson_alternating_chain:
    'Mix both kinds of strong link: a cell with two candidates, and a digit with two places. ' +
    'Join them by weak links. One end is true, so remove any candidate that clashes with both.',
  lesson_alternating_loop:
    'When a chain’s two ends clash, it closes into a loop. Then every weak link has one true end, so remove whatever clashes with both ends of any of them.',
  lesson_grouped_chain:
    'A digit’s two or three places where a line crosses a box can act as one: “it is somewhere in here”. Such a group makes links that single cells cannot.',
  lesson_als_xz:
    'An almost locked set has one digit more than it has cells, so it can lose only one. ' +
    'If two sets cannot both hold one digit, any other that they share is in one of them. Remove it from cells that see all its places in both.',
  lesson_als_xy_wing:
    'An XY-wing made of almost locked sets. The middle set takes a digit from one wing or from the other, and that ' +
    'wing then needs all the rest. Remove a digit of both wings from cells that see all its places in them.',
  lesson_cell_forcing_chain:
    'Try each candidate of one cell, and follow what it forces. One of them is right, so whatever follows in every case is true.',
  lesson_unit_forcing_chain:
    'Try each place for one digit in a row, column or box, and follow what it forces. Whatever follows in every case is true.',
  lesson_dynamic_forcing_chain:
    'Suppose one candidate is true and play on with singles, remembering all that you rule out. ' +
    'If a cell is left with no digit, or a digit with no place, remove that candidate.',
};
