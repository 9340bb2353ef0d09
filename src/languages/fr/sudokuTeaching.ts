// Model-translated.
import type { teachingEn } from '../../games/vim-sudoku/locales/teaching.en.js';

export const sudokuTeaching: typeof teachingEn = {
  show_pattern: 'Voir comment',
  show_result: 'La conclusion',
  next_step: 'Suivante',
  link_next: 'Maillon suivant',
  link_previous: 'Maillon précédent',
  link_of: 'Maillon {n} sur {total}',
  link_of_case: 'Cas {branch}, maillon {n} sur {total}',
  link_strong: 'sinon l’un, alors l’autre',
  link_weak: 'si l’un, pas l’autre',
  press_links: '[ et ] parcourent les maillons.',
  press_more: '{key} en montre plus.',
  in_row: 'dans la ligne teintée',
  in_column: 'dans la colonne teintée',
  in_box: 'dans le bloc teinté',
  in_area: 'dans la zone teintée',
  lines_row: 'lignes',
  lines_column: 'colonnes',
  look_at: 'Regardez {where}.',
  look_at_digit: 'Regardez où peut aller le {x} {where}.',
  look_from: 'Cela commence {where} et traverse la grille.',
  look_from_digit: 'Cela commence {where}. Suivez les places du {x}.',
  look_beyond: 'Aucune technique connue du jeu ne fait avancer ici : il vous donne donc un chiffre.',
  see_hidden_single: 'Il n’y a qu’une place pour le {x} {where} : la case encadrée.',
  see_naked_single: 'Tous les chiffres sauf un sont exclus de la case encadrée.',
  see_hidden:
    '{digits} ne vont {where} que dans les cases encadrées. Il n’y reste aucune place pour d’autres chiffres.',
  see_naked: 'Les cases encadrées n’admettent que {digits}. Elles épuisent donc ces chiffres {where}.',
  see_pointing:
    'Le {x} {where} est dans une case encadrée. Toutes sont sur la bande hachurée : c’est donc aussi son {x}.',
  see_claiming:
    'Le {x} {where} est dans une case encadrée. Toutes sont dans le bloc hachuré : c’est donc aussi son {x}.',
  see_fish:
    'Il faut un {x} dans chacune des {base} teintées, et il ne va que dans les {cover} hachurées. Elles sont en même nombre : le {x} y est donc épuisé.',
  see_finned:
    'Soit une nageoire, notée A, vaut {x}, soit les {base} teintées n’admettent le {x} que dans autant de {cover} hachurées, et l’y épuisent.',
  see_turbot:
    'Il faut un {x} dans les deux parties teintées, et une seule peut l’avoir dans la partie hachurée. L’autre l’a en A ou en B.',
  see_xy_wing:
    'C vaut {x} ou {y}. Si c’est {x}, A vaut {z} ; si c’est {y}, B vaut {z}. Dans tous les cas, A ou B vaut {z}.',
  see_xyz_wing:
    'C vaut {x}, {y} ou {z}. Si c’est {x}, A vaut {z} ; si c’est {y}, B vaut {z}. L’une des trois vaut donc {z}.',
  see_w_wing:
    'A et B valent {x} ou {z}. Si toutes deux valaient {x}, le {x} n’aurait plus de place {where}. Donc A ou B vaut {z}.',
  see_unique:
    'Si les cases encadrées ne contenaient que {x} et {y}, on pourrait les échanger et il y aurait deux solutions. {escape}',
  see_unique_1: 'Seule A peut valoir autre chose.',
  see_unique_2: 'Une case A vaut donc {z}.',
  see_unique_3: 'Une case A contient donc un autre chiffre, et avec B elle épuise {extras} {where}.',
  see_unique_4: 'Une case A doit être le {z} {where} ; l’autre ne vaut donc aucun des deux.',
  see_grave:
    'Sans le {x} en A, chaque case vide aurait deux candidats et chaque chiffre deux places. ' +
    'Une telle grille n’a jamais une seule solution : le {x} est donc en A.',
  see_spares:
    'Sans les candidats en gras de A, chaque case vide aurait deux candidats et chaque chiffre deux places. ' +
    'Une telle grille n’a jamais une seule solution : l’un d’eux est donc vrai. {escape}',
  see_grave_subset: 'Avec B, il épuise {digits} {where}.',
  see_grave_pair: 'L’autre case A est alors le {x} {where}.',
  see_color_trap:
    'Chaque flèche relie les deux seules places du {x} dans une ligne, une colonne ou un bloc. Le {x} est donc dans toutes les A ou dans toutes les B.',
  see_color_wrap:
    'Chaque flèche relie les deux seules places du {x} dans une ligne, une colonne ou un bloc : ' +
    'il est dans toutes les A ou toutes les B. Or deux cases A seraient en conflit.',
  see_chain: 'Suivez les flèches : si A ne vaut pas {x}, B vaut {z}. Donc A vaut {x}, ou B vaut {z}, ou les deux.',
  see_loop:
    'Les flèches forment une boucle : un candidat sur deux y est vrai. Chaque flèche en pointillé a une extrémité vraie.',
  see_sets:
    'A et B ont chacun un chiffre de plus que de cases. ' +
    'Un seul peut contenir le {x}, et l’autre a besoin de tous ses autres chiffres. Donc A ou B contient le {z}.',
  see_set_wing:
    'A, B et C ont un chiffre de plus que de cases et ne peuvent en perdre qu’un. ' +
    'C contient le {x}, que perd A, ou le {y}, que perd B. Donc A ou B contient le {z}.',
  see_empty_cell: 'Supposez que A vaut {z} et suivez les flèches. Il ne reste aucun chiffre pour B.',
  see_empty_unit: 'Supposez que A vaut {z} et suivez les flèches. Il ne reste aucune place pour le {x} {where}.',
  see_cell_cases:
    'A n’admet que {digits}. Essayez chacun et suivez ses flèches : les {n} cas s’accordent sur le {z} en B.',
  see_unit_cases:
    'Le {x} {where} est dans une case A. Essayez chacune et suivez ses flèches : les {n} cas s’accordent sur le {z} en B.',
  see_beyond: 'La case encadrée a peu de candidats : son chiffre débloque donc le plus.',
  link_strong_cell: 'Si A ne vaut pas {x}, elle vaut {y} : il ne lui reste rien d’autre.',
  link_strong_unit:
    'Si le {x} n’est pas en A, il est en B : il n’a plus d’autre place dans leur ligne, colonne ou bloc.',
  link_weak_cell: 'Si A vaut {x}, elle ne vaut pas {y}.',
  link_weak_unit: 'Si le {x} est en A, il n’est pas en B : ils partagent une ligne, une colonne ou un bloc.',
  so_place: 'La case entourée vaut donc {z}.',
  so_remove: 'Retirez donc {gone} là où c’est barré.',
  so_either: 'Dans tous les cas, le {z} barré serait en conflit. Retirez-le donc.',
  so_chain: 'Un candidat en conflit avec les deux extrémités ne peut être vrai. Retirez donc {gone} là où c’est barré.',
  so_impossible: 'C’est impossible, donc A ne vaut pas {z}.',
  so_cases: 'B ne vaut {z} dans aucun cas : retirez-le.',
};
