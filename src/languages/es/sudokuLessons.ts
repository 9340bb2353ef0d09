// Model-translated.
import type { lessonsEn } from '../../games/vim-sudoku/locales/lessons.en.js';

export const sudokuLessons: typeof lessonsEn = {
  learn_done: '{done} de {total} hechas',
  learn_all: 'Todas las técnicas',
  learn_example: 'Ejemplo',
  learn_practice: 'Práctica {n}',
  learn_try: 'Pruébalo',
  learn_next: 'Siguiente',
  learn_next_lesson: 'Siguiente lección',
  learn_find_place: 'Elige la casilla que esta técnica resuelve y luego su cifra.',
  learn_find_remove: 'Elige una casilla y luego un candidato que esta técnica le quita.',
  learn_right: '¡Correcto!',
  learn_other: 'Es cierto, pero no lo demuestra esta técnica. Mira otra vez.',
  learn_wrong: 'No, eso no se deduce. Mira otra vez.',
  learn_absent: 'Esa cifra no es candidata de esa casilla.',
  learn_first: 'Primeros pasos',
  learn_notes: 'Con notas',
  learn_patterns: 'Peces y alas',
  learn_rare: 'Patrones más raros',
  learn_chains: 'Cadenas y conjuntos',
  technique_quads: 'Cuartetos',
  technique_unique_rectangle: 'Rectángulo único',
  technique_coloring: 'Coloreado simple',
  lesson_hidden_single:
    'Cada fila, columna y caja necesita cada cifra una vez. Elige una cifra y descarta las casillas alineadas con ella. ' +
    'Si en una caja, fila o columna queda una sola, la cifra va ahí.',
  lesson_naked_single:
    'Elige una casilla y descarta las cifras de su fila, su columna y su caja. Las que quedan son sus candidatos. Si solo queda uno, es la respuesta.',
  lesson_pointing:
    'Las cifras pequeñas son los candidatos. Si los sitios de una cifra en una caja están en una sola línea, esa ' +
    'línea la recibe dentro de la caja. Quítala del resto de la línea.',
  lesson_claiming:
    'Si los sitios de una cifra en una fila o columna están en una sola caja, la caja la recibe en esa línea. Quítala del resto de la caja.',
  lesson_naked_pair:
    'Dos casillas de una fila, columna o caja tienen solo los mismos dos candidatos. Cada una toma uno: quita ambos de las demás casillas.',
  lesson_hidden_pair:
    'Dos cifras solo caben en las mismas dos casillas de una fila, columna o caja. Ocupan ambas: quita de ellas los demás candidatos.',
  lesson_naked_triple:
    'Tres casillas de una fila, columna o caja solo reúnen tres cifras; ninguna necesita las tres. Quita esas cifras de las demás casillas.',
  lesson_hidden_triple:
    'Tres cifras solo caben en tres casillas de una fila, columna o caja, entre otros candidatos. Quita esos otros de las tres casillas.',
  lesson_x_wing:
    'En dos filas, una cifra solo cabe en las mismas dos columnas. Cada fila toma una: ' +
    'quita la cifra del resto de ambas columnas. Filas y columnas pueden intercambiarse.',
  lesson_swordfish:
    'Un X-wing de tres: en tres filas, una cifra solo cabe en tres columnas, con dos o tres sitios por fila. Quítala del resto de esas columnas.',
  lesson_skyscraper:
    'Dos líneas paralelas tienen dos sitios cada una para una cifra, y dos extremos están alineados. ' +
    'Uno de los otros dos la tiene. Quítala de las casillas que ven ambos: que comparten fila, columna o caja con cada uno.',
  lesson_two_string_kite:
    'Una fila y una columna tienen dos sitios cada una para una cifra, y un extremo de cada una está en la misma caja. ' +
    'Uno de los extremos lejanos la tiene. Quítala de la casilla que ve ambos.',
  lesson_turbot_fish:
    'La idea de la cometa, con una caja como hilo. Dos zonas necesitan una cifra y no pueden tenerla ambas en la línea que las une. ' +
    'Quítala de las casillas que ven todos sus otros sitios.',
  lesson_xy_wing:
    'Busca una casilla con dos candidatos, digamos 1 y 2, que vea una con 1 y 3 y otra con 2 y 3. ' +
    'Una de esas dos alas es 3. Quita el 3 de las casillas que ven ambas.',
  lesson_xyz_wing:
    'Un XY-wing cuyo centro también tiene la cifra común de las alas. ' +
    'Ahora puede estar en cualquiera de las tres: quítala solo de las casillas que ven las tres.',
  lesson_finned_x_wing:
    'Un X-wing salvo por sitios de más, las aletas, en la caja de una esquina. ' +
    'Vale una aleta o el X-wing: quita solo lo que ambos quitarían. Si falta esa esquina, se llama sashimi.',
  lesson_unique_rectangle:
    'Cuatro casillas en dos filas, dos columnas y dos cajas no pueden quedarse con las mismas dos cifras: ' +
    'se intercambiarían y habría dos soluciones. Quita lo que lleve a eso.',
  lesson_quads:
    'Pares y tríos, con cuatro. Cuatro casillas con solo cuatro cifras las quitan de su fila, columna o caja. ' +
    'Cuatro cifras que solo caben en cuatro casillas echan de ellas a las demás.',
  lesson_jellyfish:
    'El pez más grande: en cuatro filas, una cifra solo cabe en cuatro columnas, o al revés. Quítala del resto de esas cuatro líneas que cruzan.',
  lesson_w_wing:
    'Dos casillas tienen el mismo par, digamos 1 y 2, y entre ambas ven los dos sitios del 1 en una fila, columna o caja. ' +
    'No pueden ser las dos 1: quita el 2 de las casillas que ven ambas.',
  lesson_coloring:
    'Donde una cifra tenga solo dos sitios en una fila, columna o caja, dales colores opuestos y sigue. ' +
    'Un color es cierto. Quita la cifra de las casillas que ven ambos, o de un color que choca consigo mismo.',
  lesson_finned_swordfish:
    'Un pez espada o una medusa salvo por aletas en una caja. Quita la cifra solo de las casillas de esa caja que están en las líneas que cruzan el pez.',
  lesson_wxyz_wing:
    'Cuatro casillas reúnen cuatro cifras, y todas menos una solo pueden aparecer una vez en ellas. ' +
    'Esa tiene que aparecer. Quítala de las casillas que ven todos sus sitios en el ala.',
  lesson_bug_1:
    'Si todas las casillas vacías menos una tienen dos candidatos, mira esa. ' +
    'Su cifra es el candidato que aparece tres veces en su fila, columna y caja. Si no, no habría una sola solución.',
  lesson_x_chain:
    'Un eslabón fuerte dice «si no aquí, allí», y uno débil «si aquí, allí no». ' +
    'Altérnalos con una cifra, con uno fuerte al principio y al final. Un extremo es cierto: quita la cifra de las casillas que ven ambos.',
  lesson_xy_chain:
    'Un XY-wing largo. Ve de una casilla de dos candidatos a otra; cada una decide la siguiente. ' +
    'Si la última es una cifra cuando la primera no lo es, quítala de las casillas que ven ambas.',
  lesson_alternating_chain:
    'Mezcla los dos eslabones fuertes: una casilla con dos candidatos y una cifra con dos sitios. ' +
    'Únelos con débiles. Un extremo es cierto: quita todo candidato que choque con ambos.',
  lesson_alternating_loop:
    'Cuando los extremos de una cadena chocan, se cierra en bucle. ' +
    'Cada eslabón débil tiene entonces un extremo cierto: quita lo que choque con los dos extremos de cualquiera.',
  lesson_grouped_chain:
    'Los dos o tres sitios de una cifra donde una línea cruza una caja pueden contar como uno: ' +
    '«está en alguno de estos». Ese grupo crea eslabones que una casilla sola no crea.',
  lesson_als_xz:
    'Un conjunto casi cerrado tiene una cifra más que casillas y solo puede perder una. ' +
    'Si dos no pueden tener ambos una cifra, cualquier otra común está en uno de ellos. ' +
    'Quítala de las casillas que ven todos sus sitios en ambos.',
  lesson_als_xy_wing:
    'Un XY-wing de conjuntos casi cerrados. El central quita una cifra a un ala o a la otra, que entonces necesita todas las demás. ' +
    'Quita una cifra común a las alas de las casillas que ven todos sus sitios en ellas.',
  lesson_cell_forcing_chain:
    'Prueba cada candidato de una casilla y sigue lo que fuerza. Uno es el correcto, así que lo que se deduce en todos los casos es cierto.',
  lesson_unit_forcing_chain:
    'Prueba cada sitio de una cifra en una fila, columna o caja y sigue lo que fuerza. Lo que se deduce en todos los casos es cierto.',
  lesson_dynamic_forcing_chain:
    'Supón que un candidato es cierto y sigue con únicos, recordando todo lo que descartas. ' +
    'Si una casilla se queda sin cifra o una cifra sin sitio, quita ese candidato.',
};
