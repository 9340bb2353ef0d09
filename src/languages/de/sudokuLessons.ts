// Model-translated.
import type { lessonsEn } from '../../games/vim-sudoku/locales/lessons.en.js';

export const sudokuLessons: typeof lessonsEn = {
  learn_done: '{done} von {total} gelöst',
  learn_all: 'Alle Techniken',
  learn_example: 'Beispiel',
  learn_practice: 'Übung {n}',
  learn_try: 'Selbst probieren',
  learn_next: 'Weiter',
  learn_next_lesson: 'Nächste Lektion',
  learn_find_place: 'Wähle das Feld, das diese Technik füllt, dann seine Ziffer.',
  learn_find_remove: 'Wähle ein Feld, dann einen Kandidaten, den diese Technik dort streicht.',
  learn_right: 'Richtig!',
  learn_other: 'Das stimmt, folgt aber nicht aus dieser Technik. Schau noch einmal.',
  learn_wrong: 'Nein, das folgt nicht. Schau noch einmal.',
  learn_absent: 'Diese Ziffer ist kein Kandidat dieses Felds.',
  learn_first: 'Erste Schritte',
  learn_notes: 'Mit Notizen',
  learn_patterns: 'Fische und Wings',
  learn_rare: 'Seltenere Muster',
  learn_chains: 'Ketten und Mengen',
  technique_quads: 'Vierer',
  technique_unique_rectangle: 'Eindeutiges Rechteck',
  technique_coloring: 'Einfaches Färben',
  lesson_hidden_single:
    'Jede Zeile, Spalte und Box braucht jede Ziffer einmal. Wähle eine Ziffer und schließe die Felder aus, die mit ihr auf einer Linie liegen. ' +
    'Bleibt in einer Box, Zeile oder Spalte ein Feld übrig, gehört sie dorthin.',
  lesson_naked_single:
    'Wähle ein Feld und schließe die Ziffern seiner Zeile, Spalte und Box aus. Was bleibt, sind seine Kandidaten. Bleibt nur einer, ist er die Lösung.',
  lesson_pointing:
    'Die kleinen Ziffern sind die Kandidaten. ' +
    'Liegen alle Plätze einer Ziffer in einer Box auf einer Linie, bekommt die Linie sie in dieser Box. Streiche sie im Rest der Linie.',
  lesson_claiming:
    'Liegen alle Plätze einer Ziffer in einer Zeile oder Spalte in einer Box, bekommt die Box sie auf dieser Linie. Streiche sie im Rest der Box.',
  lesson_naked_pair:
    'Zwei Felder einer Zeile, Spalte oder Box haben nur dieselben zwei Kandidaten. Jedes nimmt einen, also streiche beide in den anderen Feldern dort.',
  lesson_hidden_pair:
    'Zwei Ziffern passen in einer Zeile, Spalte oder Box nur in dieselben zwei Felder. Sie füllen beide, also streiche dort alle anderen Kandidaten.',
  lesson_naked_triple:
    'Drei Felder einer Zeile, Spalte oder Box haben zusammen nur drei Ziffern; keines braucht alle drei. Streiche diese Ziffern in den anderen Feldern dort.',
  lesson_hidden_triple:
    'Drei Ziffern passen in einer Zeile, Spalte oder Box nur in drei Felder, versteckt zwischen anderen Kandidaten. Streiche diese anderen dort.',
  lesson_x_wing:
    'In zwei Zeilen passt eine Ziffer nur in dieselben zwei Spalten. ' +
    'Jede Zeile nimmt eine, also streiche die Ziffer im Rest beider Spalten. Das gilt auch mit vertauschten Rollen.',
  lesson_swordfish:
    'Ein X-Wing zu dritt: In drei Zeilen passt eine Ziffer nur in drei Spalten, mit zwei oder drei Plätzen je Zeile. Streiche sie im Rest dieser Spalten.',
  lesson_skyscraper:
    'Zwei parallele Linien haben je zwei Plätze für eine Ziffer, und zwei Enden liegen auf gleicher Höhe. ' +
    'Eines der anderen Enden hat also die Ziffer. Streiche sie in Feldern, die beide sehen, also mit jedem eine Zeile, Spalte oder Box teilen.',
  lesson_two_string_kite:
    'Eine Zeile und eine Spalte haben je zwei Plätze für eine Ziffer, und je ein Ende liegt in derselben Box. ' +
    'Eines der fernen Enden hat also die Ziffer. Streiche sie im Feld, das beide sieht.',
  lesson_turbot_fish:
    'Die Idee des Drachens, mit einer Box als Schnur. ' +
    'Zwei Bereiche brauchen eine Ziffer und können sie nicht beide auf der Linie haben, die sie verbindet. ' +
    'Streiche sie in Feldern, die alle ihre anderen Plätze sehen.',
  lesson_xy_wing:
    'Such ein Feld mit zwei Kandidaten, etwa 1 und 2, das ein Feld mit 1 und 3 und eines mit 2 und 3 sieht. ' +
    'Einer der beiden Flügel muss die 3 sein. Streiche die 3 in Feldern, die beide sehen.',
  lesson_xyz_wing:
    'Ein XY-Wing, dessen Mitte auch die gemeinsame Ziffer der Flügel hat. ' +
    'Nun kann sie in jedem der drei stehen, also streiche sie nur in Feldern, die alle drei sehen.',
  lesson_finned_x_wing:
    'Ein X-Wing bis auf zusätzliche Plätze, die Flossen, in der Box einer Ecke. ' +
    'Eine Flosse oder der X-Wing stimmt, also streiche nur, was beide streichen würden. Fehlt die Ecke selbst, heißt er Sashimi.',
  lesson_unique_rectangle:
    'Vier Felder in zwei Zeilen, zwei Spalten und zwei Boxen dürfen nicht alle nur dieselben zwei Ziffern haben, ' +
    'sonst ließen sie sich tauschen, und es gäbe zwei Lösungen. Streiche, was dorthin führt.',
  lesson_quads:
    'Paare und Dreier, nur zu viert. Vier Felder mit nur vier Ziffern streichen diese in ihrer Zeile, Spalte oder Box. ' +
    'Vier Ziffern, die nur in vier Felder passen, verdrängen dort alle anderen.',
  lesson_jellyfish:
    'Der größte Fisch: In vier Zeilen passt eine Ziffer nur in vier Spalten, oder umgekehrt. Streiche sie im Rest dieser vier kreuzenden Linien.',
  lesson_w_wing:
    'Zwei Felder haben dasselbe Paar, etwa 1 und 2, und sehen zusammen beide Plätze der 1 in einer Zeile, Spalte oder Box. ' +
    'Sie können nicht beide 1 sein, also streiche die 2 in Feldern, die beide sehen.',
  lesson_coloring:
    'Hat eine Ziffer in einer Zeile, Spalte oder Box nur zwei Plätze, färbe sie gegensätzlich und setze das fort. ' +
    'Eine Farbe stimmt. Streiche die Ziffer in Feldern, die beide Farben sehen, oder in einer Farbe, die sich selbst widerspricht.',
  lesson_finned_swordfish:
    'Ein Schwertfisch oder eine Qualle bis auf Flossen in einer Box. ' +
    'Streiche die Ziffer nur in Feldern dieser Box, die auf den kreuzenden Linien des Fischs liegen.',
  lesson_wxyz_wing:
    'Vier Felder haben zusammen vier Ziffern, und bis auf eine kann jede darin nur einmal vorkommen. ' +
    'Diese eine muss also vorkommen. Streiche sie in Feldern, die alle ihre Plätze im Wing sehen.',
  lesson_bug_1:
    'Haben alle leeren Felder bis auf eines zwei Kandidaten, sieh dir dieses an. ' +
    'Seine Ziffer ist der Kandidat, der in seiner Zeile, Spalte und Box dreimal vorkommt. Sonst gäbe es nicht genau eine Lösung.',
  lesson_x_chain:
    'Ein starkes Glied sagt „wenn nicht hier, dann dort“, ein schwaches „wenn hier, dann nicht dort“. ' +
    'Wechsle sie für eine Ziffer ab, stark zuerst und zuletzt. Ein Ende stimmt dann, also streiche die Ziffer in Feldern, die beide Enden sehen.',
  lesson_xy_chain:
    'Ein langer XY-Wing. Geh von einem Feld mit zwei Kandidaten zum nächsten, jedes entscheidet das folgende. ' +
    'Wird das letzte eine Ziffer, sobald das erste sie nicht ist, streiche sie in Feldern, die beide sehen.',
  lesson_alternating_chain:
    'Mische beide Arten starker Glieder: ein Feld mit zwei Kandidaten und eine Ziffer mit zwei Plätzen. ' +
    'Verbinde sie durch schwache. Ein Ende stimmt, also streiche jeden Kandidaten, der beiden widerspricht.',
  lesson_alternating_loop:
    'Widersprechen sich die Enden einer Kette, schließt sie sich zur Schleife. ' +
    'Dann hat jedes schwache Glied ein wahres Ende, also streiche, was beiden Enden eines solchen widerspricht.',
  lesson_grouped_chain:
    'Die zwei oder drei Plätze einer Ziffer, wo eine Linie eine Box kreuzt, können als einer gelten: ' +
    '„irgendwo hier drin“. So eine Gruppe bildet Glieder, die einzelne Felder nicht bilden.',
  lesson_als_xz:
    'Eine fast geschlossene Menge hat eine Ziffer mehr als Felder und kann nur eine verlieren. ' +
    'Können zwei Mengen eine Ziffer nicht beide enthalten, steht jede andere gemeinsame in einer von ihnen. ' +
    'Streiche sie in Feldern, die alle ihre Plätze in beiden sehen.',
  lesson_als_xy_wing:
    'Ein XY-Wing aus fast geschlossenen Mengen. ' +
    'Die mittlere nimmt dem einen oder dem anderen Flügel eine Ziffer, und der braucht dann alle übrigen. ' +
    'Streiche eine Ziffer beider Flügel in Feldern, die alle ihre Plätze darin sehen.',
  lesson_cell_forcing_chain:
    'Probiere jeden Kandidaten eines Felds und verfolge, was er erzwingt. Einer stimmt, also ist wahr, was in jedem Fall folgt.',
  lesson_unit_forcing_chain:
    'Probiere jeden Platz einer Ziffer in einer Zeile, Spalte oder Box und verfolge, was er erzwingt. Was in jedem Fall folgt, ist wahr.',
  lesson_dynamic_forcing_chain:
    'Nimm an, ein Kandidat stimmt, und spiele mit Einern weiter; merke dir alles Gestrichene. ' +
    'Bleibt ein Feld ohne Ziffer oder eine Ziffer ohne Platz, streiche den Kandidaten.',
};
