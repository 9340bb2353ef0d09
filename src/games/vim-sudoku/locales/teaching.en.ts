export const teachingEn = {
  show_pattern: 'Show how',
  show_result: 'What follows',
  next_step: 'Next step',
  link_next: 'Next link',
  link_previous: 'Previous link',
  link_of: 'Link {n} of {total}',
  link_of_case: 'Case {branch}, link {n} of {total}',
  link_strong: 'if not this, then that',
  link_weak: 'if this, then not that',
  press_links: '[ and ] step through the links.',
  press_more: '{key} shows more.',
  in_row: 'in the shaded row',
  in_column: 'in the shaded column',
  in_box: 'in the shaded box',
  in_area: 'in the shaded area',
  lines_row: 'rows',
  lines_column: 'columns',
  look_at: 'Look {where}.',
  look_at_digit: 'Look {where}, at where {x} can go.',
  look_from: 'It starts {where}, and leads across the board.',
  look_from_digit: 'It starts {where}. Follow where {x} can go.',
  look_beyond: 'No technique that this game knows makes progress here, so it gives you a digit.',
  see_hidden_single: 'There is only one place for {x} {where}: the outlined cell.',
  see_naked_single: 'Every digit but one is ruled out of the outlined cell.',
  see_hidden: '{digits} fit nowhere {where} but the outlined cells. That leaves those cells no room for other digits.',
  see_naked: 'The outlined cells can hold only {digits}. Between them they use up those digits {where}.',
  see_pointing:
    'The {x} {where} must be in an outlined cell. Those all lie on the striped line, so that is the line’s {x} too.',
  see_claiming:
    'The {x} {where} must be in an outlined cell. Those all lie in the striped box, so that is the box’s {x} too.',
  see_fish:
    'Each of the shaded {base} needs a {x}, and has room for it only in the striped {cover}. There are just as many of those, so that uses up their {x}s.',
  see_finned:
    'Either a fin, marked A, is {x}, or the shaded {base} have room for {x} only in as many striped {cover}, and use it up there.',
  see_turbot:
    'Both shaded parts need a {x}, and only one of them can have it in the striped part. The other has it at A or at B.',
  see_xy_wing: 'C is {x} or {y}. If it is {x}, A is {z}; if it is {y}, B is {z}. Either way A or B is {z}.',
  see_xyz_wing: 'C is {x}, {y} or {z}. If it is {x}, A is {z}; if it is {y}, B is {z}. So one of the three is {z}.',
  see_w_wing:
    'A and B are each {x} or {z}. If both were {x}, there would be no place for {x} {where}. So A or B is {z}.',
  see_unique:
    'If the outlined cells held only {x} and {y}, the two could swap and the puzzle would have two solutions. {escape}',
  see_unique_1: 'Only A can be something else.',
  see_unique_2: 'So a cell marked A is {z}.',
  see_unique_3: 'So a cell marked A holds another digit, and with B it uses up {extras} {where}.',
  see_unique_4: 'One cell marked A must be the {z} {where}, so the other can be neither.',
  see_grave:
    'Without the {x} at A, every empty cell would have two candidates and every digit two places. Such a grid never has just one solution, so {x} is at A.',
  see_spares:
    'Without the bold candidates at A, every empty cell would have two candidates and every digit two places. ' +
    'Such a grid never has just one solution, so one of them is true. {escape}',
  see_grave_subset: 'With B it uses up {digits} {where}.',
  see_grave_pair: 'The other cell marked A must then be the {x} {where}.',
  see_color_trap:
    'Each arrow joins the only two places for {x} in a row, column or box. So {x} is in every cell marked A, or else in every cell marked B.',
  see_color_wrap:
    'Each arrow joins the only two places for {x} in a row, column or box, so {x} is in every A or in every B. But two cells marked A would clash.',
  see_chain: 'Follow the arrows: if A is not {x}, then B is {z}. So A is {x}, or B is {z}, or both.',
  see_loop:
    'The arrows close into a loop, so every second candidate on it is true. Each dashed arrow has one true end.',
  see_sets:
    'The cells marked A have just one digit to spare, and so do those marked B. ' +
    'Only one set can hold {x}, and the other then needs all its remaining digits. So A or B holds {z}.',
  see_set_wing:
    'The sets A, B and C each have just one digit to spare. C holds {x}, which A then loses, or {y}, which B then loses. ' +
    'That set needs all its other digits, so A or B holds {z}.',
  see_empty_cell: 'Suppose A is {z}, and follow the arrows. They leave no digit at all for B.',
  see_empty_unit: 'Suppose A is {z}, and follow the arrows. They leave no place for {x} {where}.',
  see_cell_cases: 'A can hold only {digits}. Try each, and follow its arrows: all {n} cases agree about the {z} at B.',
  see_unit_cases:
    'The {x} {where} is in a cell marked A. Try each, and follow its arrows: all {n} cases agree about the {z} at B.',
  see_beyond: 'The outlined cell has few candidates, so its digit opens up the most.',
  link_strong_cell: 'If A is not {x}, it is {y}: no other digit is left for it.',
  link_strong_unit: 'If {x} is not at A, it is at B: it has no other place left in their row, column or box.',
  link_weak_cell: 'If A is {x}, it is not {y}.',
  link_weak_unit: 'If {x} is at A, it is not at B: they share a row, column or box.',
  so_place: 'So the circled cell is {z}.',
  so_remove: 'So remove {gone} where crossed out.',
  so_either: 'Whichever it is, the crossed-out {z} would clash with it. So remove that.',
  so_chain: 'A candidate that clashes with both ends cannot be true. So remove {gone} where crossed out.',
  so_impossible: 'That cannot be, so A is not {z}.',
  so_cases: 'In no case is B {z}, so remove it.',
};
