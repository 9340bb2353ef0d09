// Model-translated.
import type { teachingEn } from '../../games/vim-sudoku/locales/teaching.en.js';

export const sudokuTeaching: typeof teachingEn = {
  show_pattern: 'Zeig wie',
  show_result: 'Was folgt?',
  next_step: 'Weiter',
  link_next: 'Nächstes Glied',
  link_previous: 'Voriges Glied',
  link_of: 'Glied {n} von {total}',
  link_of_case: 'Fall {branch}, Glied {n} von {total}',
  link_strong: 'wenn nicht dies, dann das',
  link_weak: 'wenn dies, dann nicht das',
  press_links: '[ und ] gehen die Glieder durch.',
  press_more: '{key} zeigt mehr.',
  in_row: 'in der getönten Zeile',
  in_column: 'in der getönten Spalte',
  in_box: 'in der getönten Box',
  in_area: 'im getönten Bereich',
  lines_row: 'Zeilen',
  lines_column: 'Spalten',
  look_at: 'Such {where}.',
  look_at_digit: 'Schau, wo die {x} {where} stehen kann.',
  look_from: 'Es beginnt {where} und führt über das Brett.',
  look_from_digit: 'Es beginnt {where}. Folge den Plätzen der {x}.',
  look_beyond: 'Keine Technik, die das Spiel kennt, hilft hier weiter. Darum verrät es eine Ziffer.',
  see_hidden_single: 'Für die {x} gibt es {where} nur einen Platz: das umrandete Feld.',
  see_naked_single: 'Im umrandeten Feld sind alle Ziffern bis auf eine ausgeschlossen.',
  see_hidden: '{digits} passen {where} nur in die umrandeten Felder. Für andere Ziffern bleibt dort kein Platz.',
  see_naked: 'In die umrandeten Felder passen nur {digits}. Damit sind diese Ziffern {where} vergeben.',
  see_pointing:
    'Die {x} {where} muss in ein umrandetes Feld. Alle liegen auf der schraffierten Linie, also ist es auch deren {x}.',
  see_claiming:
    'Die {x} {where} muss in ein umrandetes Feld. Alle liegen in der schraffierten Box, also ist es auch deren {x}.',
  see_fish:
    'Die getönten {base} brauchen je eine {x} und haben dafür nur in den schraffierten {cover} Platz. Das sind genauso viele, also ist die {x} dort vergeben.',
  see_finned:
    'Entweder ist eine Flosse (A) die {x}, oder die getönten {base} haben für die {x} nur in ebenso vielen schraffierten {cover} Platz und vergeben sie dort.',
  see_turbot:
    'Beide getönten Teile brauchen eine {x}, aber nur einer kann sie im schraffierten Teil haben. Der andere hat sie bei A oder B.',
  see_xy_wing: 'C ist {x} oder {y}. Bei {x} ist A die {z}, bei {y} ist B die {z}. So oder so ist A oder B die {z}.',
  see_xyz_wing:
    'C ist {x}, {y} oder {z}. Bei {x} ist A die {z}, bei {y} ist B die {z}. Eines der drei ist also die {z}.',
  see_w_wing:
    'A und B sind je {x} oder {z}. Wären beide {x}, gäbe es {where} keinen Platz für die {x}. Also ist A oder B die {z}.',
  see_unique:
    'Stünden in den umrandeten Feldern nur {x} und {y}, ließen sie sich tauschen, und es gäbe zwei Lösungen. {escape}',
  see_unique_1: 'Nur A kann etwas anderes sein.',
  see_unique_2: 'Also ist ein Feld A die {z}.',
  see_unique_3: 'Also steht in einem Feld A eine andere Ziffer, und mit B vergibt es {extras} {where}.',
  see_unique_4: 'Ein Feld A muss die {z} {where} sein, also ist das andere keine von beiden.',
  see_grave:
    'Ohne die {x} bei A hätte jedes leere Feld zwei Kandidaten und jede Ziffer zwei Plätze. So ein Gitter hat nie genau eine Lösung, also steht die {x} bei A.',
  see_spares:
    'Ohne die fetten Kandidaten bei A hätte jedes leere Feld zwei Kandidaten und jede Ziffer zwei Plätze. ' +
    'So ein Gitter hat nie genau eine Lösung, also stimmt einer davon. {escape}',
  see_grave_subset: 'Mit B verbraucht er {digits} {where}.',
  see_grave_pair: 'Das andere Feld A muss dann die {x} {where} sein.',
  see_color_trap:
    'Jeder Pfeil verbindet die einzigen zwei Plätze der {x} in einer Zeile, Spalte oder Box. Die {x} steht also in allen Feldern A oder in allen Feldern B.',
  see_color_wrap:
    'Jeder Pfeil verbindet die einzigen zwei Plätze der {x} in einer Zeile, Spalte oder Box: ' +
    'Sie steht in allen A oder in allen B. Zwei Felder A würden sich aber widersprechen.',
  see_chain:
    'Folge den Pfeilen: Ist A nicht die {x}, dann ist B die {z}. Also ist A die {x} oder B die {z} oder beides.',
  see_loop:
    'Die Pfeile schließen sich zur Schleife, also stimmt jeder zweite Kandidat darauf. Jeder gestrichelte Pfeil hat ein wahres Ende.',
  see_sets:
    'A und B haben je eine Ziffer mehr als Felder. ' +
    'Nicht beide können die {x} enthalten, und wer sie nicht hat, braucht alle übrigen. Also enthält A oder B die {z}.',
  see_set_wing:
    'A, B und C haben je eine Ziffer mehr als Felder und können nur eine verlieren. ' +
    'C enthält die {x}, die A dann verliert, oder die {y}, die B dann verliert. Also enthält A oder B die {z}.',
  see_empty_cell: 'Angenommen, A ist die {z}. Folge den Pfeilen: Für B bleibt keine Ziffer übrig.',
  see_empty_unit: 'Angenommen, A ist die {z}. Folge den Pfeilen: Für die {x} bleibt {where} kein Platz.',
  see_cell_cases:
    'In A passen nur {digits}. Probiere jede und folge den Pfeilen: Alle {n} Fälle sagen dasselbe über die {z} bei B.',
  see_unit_cases:
    'Die {x} {where} steht in einem Feld A. Probiere jedes und folge den Pfeilen: Alle {n} Fälle sagen dasselbe über die {z} bei B.',
  see_beyond: 'Das umrandete Feld hat wenige Kandidaten, darum bringt seine Ziffer am meisten.',
  link_strong_cell: 'Ist A nicht die {x}, dann die {y}: Keine andere Ziffer bleibt.',
  link_strong_unit: 'Steht die {x} nicht bei A, dann bei B: In ihrer Zeile, Spalte oder Box bleibt kein anderer Platz.',
  link_weak_cell: 'Ist A die {x}, dann nicht die {y}.',
  link_weak_unit: 'Steht die {x} bei A, dann nicht bei B: Sie teilen eine Zeile, Spalte oder Box.',
  so_place: 'Also ist das eingekreiste Feld die {z}.',
  so_remove: 'Streiche also {gone}, wo durchgestrichen.',
  so_either: 'Wie es auch kommt, die durchgestrichene {z} stünde im Widerspruch dazu. Streiche sie also.',
  so_chain:
    'Ein Kandidat, der beiden Enden widerspricht, kann nicht stimmen. Streiche also {gone}, wo durchgestrichen.',
  so_impossible: 'Das kann nicht sein, also ist A nicht die {z}.',
  so_cases: 'In keinem Fall ist B die {z}, streiche sie also.',
};
