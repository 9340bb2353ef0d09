// Model-translated.
import type { lessonsEn } from './lessons.en.js';

export const lessonsVi: typeof lessonsEn = {
  learn_done: 'Xong {done}/{total}',
  learn_all: 'Mọi kỹ thuật',
  learn_example: 'Ví dụ',
  learn_practice: 'Bài tập {n}',
  learn_try: 'Làm thử',
  learn_next: 'Tiếp',
  learn_next_lesson: 'Bài sau',
  learn_find_place: 'Chọn ô mà kỹ thuật này điền được, rồi chọn số.',
  learn_find_remove: 'Chọn một ô, rồi chọn ứng viên mà kỹ thuật này loại khỏi nó.',
  learn_right: 'Đúng rồi!',
  learn_other: 'Điều đó đúng, nhưng không phải do kỹ thuật này. Hãy nhìn lại.',
  learn_wrong: 'Không, điều đó không suy ra được. Hãy nhìn lại.',
  learn_absent: 'Số đó không phải ứng viên của ô này.',
  learn_first: 'Bước đầu',
  learn_notes: 'Dùng ghi chú',
  learn_patterns: 'Cá và cánh',
  learn_rare: 'Mẫu hiếm hơn',
  learn_chains: 'Chuỗi và tập',
  technique_quads: 'Bộ bốn',
  technique_unique_rectangle: 'Chữ nhật duy nhất',
  technique_coloring: 'Tô màu đơn',
  lesson_hidden_single:
    'Mỗi hàng, cột và khối cần mỗi số đúng một lần. Chọn một số và loại các ô thẳng hàng với những chỗ đã có nó. ' +
    'Nếu một khối, hàng hay cột chỉ còn một ô, số đó nằm ở đấy.',
  lesson_naked_single:
    'Chọn một ô và loại các số có trong hàng, cột và khối của nó. Những số còn lại là ứng viên của ô. Nếu chỉ còn một, đó là đáp án.',
  lesson_pointing:
    'Các số nhỏ là ứng viên của từng ô. Khi mọi chỗ của một số trong khối nằm trên một đường, đường đó nhận số ấy bên trong khối. ' +
    'Loại nó khỏi phần còn lại của đường.',
  lesson_claiming:
    'Khi mọi chỗ của một số trong hàng hay cột nằm trong một khối, khối đó nhận số ấy trên đường này. Loại nó khỏi phần còn lại của khối.',
  lesson_naked_pair:
    'Hai ô trong một hàng, cột hay khối chỉ có cùng hai ứng viên. Mỗi ô lấy một số, nên loại cả hai số khỏi các ô khác ở đó.',
  lesson_hidden_pair:
    'Hai số chỉ đặt được ở cùng hai ô của một hàng, cột hay khối. Chúng chiếm cả hai ô, nên loại mọi ứng viên khác khỏi hai ô đó.',
  lesson_naked_triple:
    'Ba ô của một hàng, cột hay khối gộp lại chỉ có ba số; không ô nào cần có đủ cả ba. Loại các số đó khỏi những ô khác ở đó.',
  lesson_hidden_triple:
    'Ba số chỉ đặt được ở ba ô của một hàng, cột hay khối, lẫn giữa các ứng viên khác. Loại các ứng viên khác đó khỏi ba ô.',
  lesson_x_wing:
    'Trong hai hàng, một số chỉ đặt được ở cùng hai cột. Mỗi hàng lấy một cột, nên loại số đó khỏi phần còn lại của hai cột. Hàng và cột có thể đổi vai.',
  lesson_swordfish:
    'Cánh X cỡ ba: trong ba hàng, một số chỉ đặt được ở ba cột, mỗi hàng có hai hoặc ba chỗ. Loại nó khỏi phần còn lại của các cột đó.',
  lesson_skyscraper:
    'Hai đường song song đều có hai chỗ cho một số, và một cặp đầu thẳng hàng. Vậy một trong hai đầu kia có số đó. ' +
    'Loại nó khỏi các ô nhìn thấy cả hai, tức là chung hàng, cột hay khối với từng đầu.',
  lesson_two_string_kite:
    'Một hàng và một cột đều có hai chỗ cho một số, và mỗi bên có một đầu trong cùng một khối. ' +
    'Vậy một trong hai đầu xa có số đó. Loại nó khỏi ô nhìn thấy cả hai.',
  lesson_turbot_fish:
    'Ý tưởng của diều, với một khối làm một sợi dây. Hai vùng cần một số và không thể cùng đặt nó trên đường nối chúng. ' +
    'Loại nó khỏi các ô nhìn thấy mọi chỗ còn lại của chúng.',
  lesson_xy_wing:
    'Tìm một ô có hai ứng viên, ví dụ 1 và 2, nhìn thấy một ô có 1 và 3 và một ô có 2 và 3. Một trong hai cánh phải là 3. Loại 3 khỏi các ô nhìn thấy cả hai.',
  lesson_xyz_wing:
    'Một cánh XY mà ô giữa cũng có số chung của hai cánh. Giờ ô nào trong ba ô cũng có thể chứa nó, nên chỉ loại nó khỏi các ô nhìn thấy cả ba.',
  lesson_finned_x_wing:
    'Một cánh X có thêm vài chỗ thừa, gọi là vây, trong khối của một góc. ' +
    'Hoặc vây đúng hoặc cánh X đúng, nên chỉ loại những gì cả hai cùng loại. Nếu thiếu chính góc đó thì gọi là sashimi.',
  lesson_unique_rectangle:
    'Bốn ô trên hai hàng, hai cột và hai khối không thể đều chỉ còn cùng hai số, vì khi đó hai số đổi chỗ được và có hai lời giải. ' +
    'Loại những gì dẫn tới thế đó.',
  lesson_quads:
    'Như cặp và bộ ba, nhưng là bốn. Bốn ô chỉ có bốn số thì loại các số đó khỏi hàng, cột hay khối của chúng. ' +
    'Bốn số chỉ vừa bốn ô thì loại các số khác khỏi những ô đó.',
  lesson_jellyfish:
    'Con cá lớn nhất: trong bốn hàng, một số chỉ đặt được ở bốn cột, hoặc ngược lại. Loại nó khỏi phần còn lại của bốn đường cắt ngang đó.',
  lesson_w_wing:
    'Hai ô có cùng một cặp, ví dụ 1 và 2, và cùng nhau nhìn thấy cả hai chỗ của số 1 trong một hàng, cột hay khối. ' +
    'Chúng không thể đều là 1, nên loại 2 khỏi các ô nhìn thấy cả hai.',
  lesson_coloring:
    'Ở đâu một số chỉ có hai chỗ trong hàng, cột hay khối, tô chúng hai màu ngược nhau rồi lan ra. ' +
    'Một màu là đúng. Loại số đó khỏi các ô nhìn thấy cả hai màu, hoặc khỏi màu tự xung đột.',
  lesson_finned_swordfish:
    'Một cá kiếm hay sứa có thêm vây trong một khối. Chỉ loại số đó khỏi các ô của khối ấy nằm trên những đường cắt ngang của con cá.',
  lesson_wxyz_wing:
    'Bốn ô gộp lại có bốn số, và trừ một số, các số kia chỉ xuất hiện được một lần trong đó. ' +
    'Vậy số ấy phải xuất hiện. Loại nó khỏi các ô nhìn thấy mọi chỗ của nó trong cánh.',
  lesson_bug_1:
    'Nếu mọi ô trống trừ một đều có hai ứng viên, hãy nhìn ô đó. ' +
    'Số của nó là ứng viên xuất hiện ba lần trong hàng, cột và khối của nó. Nếu không, đề không thể có đúng một lời giải.',
  lesson_x_chain:
    'Liên kết mạnh nói “không ở đây thì ở đó”, liên kết yếu nói “ở đây thì không ở đó”. ' +
    'Dùng xen kẽ trên một số, đầu và cuối là mạnh. Khi đó một đầu đúng, nên loại số ấy khỏi các ô nhìn thấy cả hai đầu.',
  lesson_xy_chain:
    'Một cánh XY dài. Đi từ ô hai ứng viên này sang ô khác, ô trước quyết định ô sau. ' +
    'Nếu ô đầu không là một số khiến ô cuối là số đó, loại nó khỏi các ô nhìn thấy cả hai.',
  lesson_alternating_chain:
    'Trộn hai loại liên kết mạnh: ô có hai ứng viên, và số có hai chỗ. ' +
    'Nối chúng bằng liên kết yếu. Một đầu là đúng, nên loại mọi ứng viên xung đột với cả hai.',
  lesson_alternating_loop:
    'Khi hai đầu của chuỗi xung đột nhau, nó khép thành vòng. ' +
    'Khi đó mỗi liên kết yếu có một đầu đúng, nên loại những gì xung đột với cả hai đầu của bất kỳ liên kết yếu nào.',
  lesson_grouped_chain:
    'Hai hay ba chỗ của một số nơi một đường cắt một khối có thể coi là một: “nó ở đâu đó trong này”. Nhóm như vậy tạo ra liên kết mà ô đơn lẻ không tạo được.',
  lesson_als_xz:
    'Tập gần khóa có số ứng viên nhiều hơn số ô đúng một, nên chỉ mất được một số. ' +
    'Nếu hai tập không thể cùng chứa một số, thì số chung nào khác cũng nằm trong một tập. ' +
    'Loại nó khỏi các ô nhìn thấy mọi chỗ của nó trong cả hai.',
  lesson_als_xy_wing:
    'Một cánh XY làm từ các tập gần khóa. Tập giữa lấy mất một số của cánh này hoặc cánh kia, và cánh đó cần mọi số còn lại. ' +
    'Loại số chung của hai cánh khỏi các ô nhìn thấy mọi chỗ của nó trong chúng.',
  lesson_cell_forcing_chain:
    'Thử từng ứng viên của một ô và xem nó ép ra điều gì. Một trong số đó đúng, nên điều xảy ra trong mọi trường hợp là đúng.',
  lesson_unit_forcing_chain:
    'Thử từng chỗ của một số trong hàng, cột hay khối và xem nó ép ra điều gì. Điều xảy ra trong mọi trường hợp là đúng.',
  lesson_dynamic_forcing_chain:
    'Giả sử một ứng viên đúng rồi chơi tiếp bằng các số đơn, nhớ mọi thứ đã loại. ' +
    'Nếu có ô không còn số nào, hoặc có số không còn chỗ nào, hãy loại ứng viên đó.',
};
