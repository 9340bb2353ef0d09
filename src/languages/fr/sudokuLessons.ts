// Model-translated.
import type { lessonsEn } from '../../games/vim-sudoku/locales/lessons.en.js';

export const sudokuLessons: typeof lessonsEn = {
  learn_done: '{done} sur {total} faites',
  learn_all: 'Toutes les techniques',
  learn_example: 'Exemple',
  learn_practice: 'Exercice {n}',
  learn_try: 'À vous',
  learn_next: 'Suivant',
  learn_next_lesson: 'Leçon suivante',
  learn_find_place: 'Choisissez la case que cette technique remplit, puis son chiffre.',
  learn_find_remove: 'Choisissez une case, puis un candidat que cette technique en retire.',
  learn_right: 'Exact !',
  learn_other: 'C’est vrai, mais cette technique ne le montre pas. Cherchez encore.',
  learn_wrong: 'Non, cela ne s’ensuit pas. Cherchez encore.',
  learn_absent: 'Ce chiffre n’est pas un candidat de cette case.',
  learn_first: 'Premiers pas',
  learn_notes: 'Avec des notes',
  learn_patterns: 'Poissons et ailes',
  learn_rare: 'Motifs plus rares',
  learn_chains: 'Chaînes et ensembles',
  technique_quads: 'Quadruplets',
  technique_unique_rectangle: 'Rectangle unique',
  technique_coloring: 'Coloriage simple',
  lesson_hidden_single:
    'Chaque ligne, colonne et bloc contient chaque chiffre une fois. Choisissez un chiffre et écartez les cases alignées avec lui. ' +
    'S’il n’en reste qu’une dans un bloc, une ligne ou une colonne, il va là.',
  lesson_naked_single:
    'Choisissez une case et écartez les chiffres de sa ligne, de sa colonne et de son bloc. ' +
    'Ceux qui restent sont ses candidats. S’il n’y en a qu’un, c’est la réponse.',
  lesson_pointing:
    'Les petits chiffres sont les candidats. Si les places d’un chiffre dans un bloc sont alignées, cette ligne ou ' +
    'colonne le reçoit dans ce bloc. Retirez-le du reste de celle-ci.',
  lesson_claiming:
    'Si les places d’un chiffre dans une ligne ou une colonne sont dans un seul bloc, le bloc le reçoit là. Retirez-le du reste du bloc.',
  lesson_naked_pair:
    'Deux cases d’une ligne, d’une colonne ou d’un bloc n’ont que les deux mêmes candidats. Chacune en prend un : retirez-les des autres cases.',
  lesson_hidden_pair:
    'Deux chiffres ne vont que dans les deux mêmes cases d’une ligne, d’une colonne ou d’un bloc. Ils les occupent : retirez-en les autres candidats.',
  lesson_naked_triple:
    'Trois cases d’une ligne, d’une colonne ou d’un bloc ne réunissent que trois chiffres, sans devoir les avoir tous. Retirez ces chiffres des autres cases.',
  lesson_hidden_triple:
    'Trois chiffres ne vont que dans trois cases d’une ligne, d’une colonne ou d’un bloc, parmi d’autres candidats. Retirez ces derniers des trois cases.',
  lesson_x_wing:
    'Dans deux lignes, un chiffre ne va que dans les deux mêmes colonnes. Chaque ligne en prend une : ' +
    'retirez-le du reste des deux colonnes. Lignes et colonnes peuvent s’échanger.',
  lesson_swordfish:
    'Un X-wing à trois : dans trois lignes, un chiffre ne va que dans trois colonnes, avec deux ou trois places par ligne. ' +
    'Retirez-le du reste de ces colonnes.',
  lesson_skyscraper:
    'Deux lignes parallèles ont chacune deux places pour un chiffre, et deux extrémités sont alignées. L’une des deux autres a donc le chiffre. ' +
    'Retirez-le des cases qui voient les deux, c’est-à-dire partagent avec chacune une ligne, une colonne ou un bloc.',
  lesson_two_string_kite:
    'Une ligne et une colonne ont chacune deux places pour un chiffre, dont une dans le même bloc. ' +
    'L’une des extrémités éloignées a donc le chiffre. Retirez-le de la case qui voit les deux.',
  lesson_turbot_fish:
    'L’idée du cerf-volant, avec un bloc pour ficelle. ' +
    'Deux zones ont besoin d’un chiffre et ne peuvent l’avoir toutes deux sur la ligne qui les relie. ' +
    'Retirez-le des cases qui voient toutes leurs autres places.',
  lesson_xy_wing:
    'Cherchez une case à deux candidats, disons 1 et 2, qui voit une case à 1 et 3 et une autre à 2 et 3. ' +
    'L’une de ces deux ailes vaut 3. Retirez le 3 des cases qui voient les deux.',
  lesson_xyz_wing:
    'Un XY-wing dont le pivot a aussi le chiffre commun aux ailes. ' +
    'Chacune des trois cases peut le contenir : ne le retirez que des cases qui voient les trois.',
  lesson_finned_x_wing:
    'Un X-wing, à part des places en trop, les nageoires, dans le bloc d’un coin. Une nageoire ou le X-wing est vrai : ' +
    'ne retirez que ce que tous deux retireraient. Sans ce coin, on le dit sashimi.',
  lesson_unique_rectangle:
    'Quatre cases sur deux lignes, deux colonnes et deux blocs ne peuvent se réduire aux deux mêmes chiffres : ' +
    'on les échangerait et il y aurait deux solutions. Retirez ce qui y mènerait.',
  lesson_quads:
    'Paires et triplets, mais à quatre. Quatre cases qui n’ont que quatre chiffres les retirent de leur ligne, colonne ou bloc. ' +
    'Quatre chiffres qui ne vont que dans quatre cases en chassent les autres.',
  lesson_jellyfish:
    'Le plus gros poisson : dans quatre lignes, un chiffre ne va que dans quatre colonnes, ou l’inverse. Retirez-le du reste de ces quatre transversales.',
  lesson_w_wing:
    'Deux cases ont la même paire, disons 1 et 2, et voient à elles deux les deux places du 1 dans une ligne, une colonne ou un bloc. ' +
    'Elles ne peuvent valoir 1 toutes deux : retirez le 2 des cases qui voient les deux.',
  lesson_coloring:
    'Là où un chiffre n’a que deux places dans une ligne, une colonne ou un bloc, donnez-leur des couleurs opposées et continuez. ' +
    'Une couleur est vraie. Retirez le chiffre des cases qui voient les deux, ou d’une couleur en conflit avec elle-même.',
  lesson_finned_swordfish:
    'Un espadon ou une méduse, à part des nageoires dans un bloc. Ne retirez le chiffre que des cases de ce bloc situées sur les transversales du poisson.',
  lesson_wxyz_wing:
    'Quatre cases réunissent quatre chiffres, et tous sauf un ne peuvent y figurer qu’une fois. ' +
    'Celui-là doit donc y figurer. Retirez-le des cases qui voient toutes ses places dans l’aile.',
  lesson_bug_1:
    'Si toutes les cases vides sauf une ont deux candidats, regardez celle-là. ' +
    'Son chiffre est le candidat présent trois fois dans sa ligne, sa colonne et son bloc. Sinon la solution ne serait pas unique.',
  lesson_x_chain:
    'Un lien fort dit « sinon ici, alors là », un lien faible « si ici, pas là ». ' +
    'Alternez-les sur un chiffre, avec un lien fort à chaque bout. Une extrémité est vraie : retirez le chiffre des cases qui voient les deux.',
  lesson_xy_chain:
    'Un long XY-wing. Passez d’une case à deux candidats à une autre, chacune décidant de la suivante. ' +
    'Si la dernière vaut un chiffre dès que la première ne le vaut pas, retirez-le des cases qui voient les deux.',
  lesson_alternating_chain:
    'Mêlez les deux liens forts : une case à deux candidats et un chiffre à deux places. ' +
    'Reliez-les par des liens faibles. Une extrémité est vraie : retirez tout candidat en conflit avec les deux.',
  lesson_alternating_loop:
    'Quand les extrémités d’une chaîne sont en conflit, elle se ferme en boucle. ' +
    'Chaque lien faible a alors une extrémité vraie : retirez ce qui est en conflit avec les deux bouts de l’un d’eux.',
  lesson_grouped_chain:
    'Les deux ou trois places d’un chiffre au croisement d’une ligne et d’un bloc peuvent compter pour une : ' +
    '« il est quelque part ici ». Un tel groupe crée des liens impossibles à une case seule.',
  lesson_als_xz:
    'Un ensemble presque fermé a un chiffre de plus que de cases et ne peut en perdre qu’un. ' +
    'Si deux ensembles ne peuvent avoir tous deux un chiffre, tout autre chiffre commun est dans l’un d’eux. ' +
    'Retirez-le des cases qui voient toutes ses places dans les deux.',
  lesson_als_xy_wing:
    'Un XY-wing d’ensembles presque fermés. Celui du milieu prend un chiffre à l’une ou l’autre aile, qui a alors besoin de tous les autres. ' +
    'Retirez un chiffre commun aux ailes des cases qui y voient toutes ses places.',
  lesson_cell_forcing_chain:
    'Essayez chaque candidat d’une case et suivez ce qu’il force. L’un est le bon : ce qui s’ensuit dans tous les cas est donc vrai.',
  lesson_unit_forcing_chain:
    'Essayez chaque place d’un chiffre dans une ligne, une colonne ou un bloc et suivez ce qu’elle force. Ce qui s’ensuit dans tous les cas est vrai.',
  lesson_dynamic_forcing_chain:
    'Supposez un candidat vrai et continuez par singletons, en retenant tout ce que vous écartez. ' +
    'Si une case reste sans chiffre, ou un chiffre sans place, retirez ce candidat.',
};
