// Model-translated.
import type { teachingEn } from '../../games/vim-sudoku/locales/teaching.en.js';

export const sudokuTeaching: typeof teachingEn = {
  show_pattern: 'Ver cómo',
  show_result: 'Qué se deduce',
  next_step: 'Otro paso',
  link_next: 'Eslabón siguiente',
  link_previous: 'Eslabón anterior',
  link_of: 'Eslabón {n} de {total}',
  link_of_case: 'Caso {branch}, eslabón {n} de {total}',
  link_strong: 'si no este, aquel',
  link_weak: 'si este, aquel no',
  press_links: '[ y ] recorren los eslabones.',
  press_more: '{key} muestra más.',
  in_row: 'en la fila sombreada',
  in_column: 'en la columna sombreada',
  in_box: 'en la caja sombreada',
  in_area: 'en la zona sombreada',
  lines_row: 'filas',
  lines_column: 'columnas',
  look_at: 'Mira {where}.',
  look_at_digit: 'Mira dónde cabe el {x} {where}.',
  look_from: 'Empieza {where} y recorre el tablero.',
  look_from_digit: 'Empieza {where}. Sigue los sitios donde cabe el {x}.',
  look_beyond: 'Ninguna técnica que el juego conozca avanza aquí, así que te da una cifra.',
  see_hidden_single: 'Solo hay un sitio para el {x} {where}: la casilla con borde.',
  see_naked_single: 'En la casilla con borde están descartadas todas las cifras menos una.',
  see_hidden: '{digits} solo caben {where} en las casillas con borde. En ellas no queda sitio para otras cifras.',
  see_naked: 'En las casillas con borde solo caben {digits}. Entre ellas agotan esas cifras {where}.',
  see_pointing:
    'El {x} {where} va en una casilla con borde. Todas están en la línea rayada, así que también es el {x} de esa línea.',
  see_claiming:
    'El {x} {where} va en una casilla con borde. Todas están en la caja rayada, así que también es el {x} de esa caja.',
  see_fish:
    'Las {base} sombreadas necesitan un {x} cada una, y solo cabe en las {cover} rayadas. Son otras tantas, así que el {x} se agota en ellas.',
  see_finned:
    'O una aleta, marcada con A, es {x}, o en las {base} sombreadas el {x} solo cabe en otras tantas {cover} rayadas y lo agotan allí.',
  see_turbot:
    'Las dos partes sombreadas necesitan un {x}, y solo una puede tenerlo en la parte rayada. La otra lo tiene en A o en B.',
  see_xy_wing: 'C es {x} o {y}. Si es {x}, A es {z}; si es {y}, B es {z}. En todo caso, A o B es {z}.',
  see_xyz_wing: 'C es {x}, {y} o {z}. Si es {x}, A es {z}; si es {y}, B es {z}. Así que una de las tres es {z}.',
  see_w_wing: 'A y B son {x} o {z}. Si ambas fueran {x}, no habría sitio para el {x} {where}. Así que A o B es {z}.',
  see_unique:
    'Si las casillas con borde solo tuvieran {x} y {y}, podrían intercambiarse y habría dos soluciones. {escape}',
  see_unique_1: 'Solo A puede ser otra cosa.',
  see_unique_2: 'Así que una casilla A es {z}.',
  see_unique_3: 'Así que una casilla A tiene otra cifra, y con B agota {extras} {where}.',
  see_unique_4: 'Una casilla A debe ser el {z} {where}, así que la otra no es ninguna de las dos.',
  see_grave:
    'Sin el {x} de A, cada casilla vacía tendría dos candidatos y cada cifra dos sitios. ' +
    'Un tablero así nunca tiene una sola solución, así que el {x} está en A.',
  see_spares:
    'Sin los candidatos en negrita de A, cada casilla vacía tendría dos candidatos y cada cifra dos sitios. ' +
    'Un tablero así nunca tiene una sola solución, así que uno de ellos es cierto. {escape}',
  see_grave_subset: 'Con B agota {digits} {where}.',
  see_grave_pair: 'La otra casilla A debe ser entonces el {x} {where}.',
  see_color_trap:
    'Cada flecha une los dos únicos sitios del {x} en una fila, columna o caja. Así que el {x} está en todas las A o en todas las B.',
  see_color_wrap:
    'Cada flecha une los dos únicos sitios del {x} en una fila, columna o caja: está en todas las A o en todas las B. Pero dos casillas A chocarían.',
  see_chain: 'Sigue las flechas: si A no es {x}, B es {z}. Así que A es {x}, o B es {z}, o ambas cosas.',
  see_loop:
    'Las flechas cierran un bucle, así que uno de cada dos candidatos es cierto. Cada flecha discontinua tiene un extremo cierto.',
  see_sets:
    'A y B tienen una cifra más que casillas. No pueden tener ambos el {x}, y el que no lo tenga necesita todas las demás. Así que A o B tiene el {z}.',
  see_set_wing:
    'A, B y C tienen una cifra más que casillas y solo pueden perder una. C tiene el {x}, que pierde A, o el {y}, que pierde B. Así que A o B tiene el {z}.',
  see_empty_cell: 'Supón que A es {z} y sigue las flechas. No queda ninguna cifra para B.',
  see_empty_unit: 'Supón que A es {z} y sigue las flechas. No queda sitio para el {x} {where}.',
  see_cell_cases:
    'En A solo caben {digits}. Prueba cada una y sigue sus flechas: los {n} casos coinciden sobre el {z} de B.',
  see_unit_cases:
    'El {x} {where} está en una casilla A. Prueba cada una y sigue sus flechas: los {n} casos coinciden sobre el {z} de B.',
  see_beyond: 'La casilla con borde tiene pocos candidatos, así que su cifra es la que más abre.',
  link_strong_cell: 'Si A no es {x}, es {y}: no le queda otra cifra.',
  link_strong_unit: 'Si el {x} no está en A, está en B: no le queda otro sitio en su fila, columna o caja.',
  link_weak_cell: 'Si A es {x}, no es {y}.',
  link_weak_unit: 'Si el {x} está en A, no está en B: comparten fila, columna o caja.',
  so_place: 'Así que la casilla rodeada es {z}.',
  so_remove: 'Así que quita {gone} donde está tachado.',
  so_either: 'Sea cual sea, el {z} tachado chocaría con ello. Así que quítalo.',
  so_chain: 'Un candidato que choca con ambos extremos no puede ser cierto. Así que quita {gone} donde está tachado.',
  so_impossible: 'Eso no puede ser, así que A no es {z}.',
  so_cases: 'En ningún caso B es {z}, así que quítalo.',
};
