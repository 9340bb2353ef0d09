// Model-translated.
import type { teachingEn } from './teaching.en.js';

export const teachingVi: typeof teachingEn = {
  show_pattern: 'Xem cách',
  show_result: 'Suy ra?',
  next_step: 'Bước sau',
  link_next: 'Mắt xích sau',
  link_previous: 'Mắt xích trước',
  link_of: 'Mắt xích {n}/{total}',
  link_of_case: 'Trường hợp {branch}, mắt xích {n}/{total}',
  link_strong: 'không đây thì đó',
  link_weak: 'đây thì không đó',
  press_links: '[ và ] để đi từng mắt xích.',
  press_more: '{key} để xem thêm.',
  in_row: 'trong hàng được tô',
  in_column: 'trong cột được tô',
  in_box: 'trong khối được tô',
  in_area: 'trong vùng được tô',
  lines_row: 'hàng',
  lines_column: 'cột',
  look_at: 'Hãy nhìn {where}.',
  look_at_digit: 'Hãy xem số {x} đặt được ở đâu {where}.',
  look_from: 'Bắt đầu {where}, rồi đi khắp bảng.',
  look_from_digit: 'Bắt đầu {where}. Hãy lần theo những chỗ của số {x}.',
  look_beyond: 'Không kỹ thuật nào mà trò chơi biết đi tiếp được ở đây, nên bạn được cho một số.',
  see_hidden_single: 'Số {x} chỉ còn một chỗ {where}: ô có viền.',
  see_naked_single: 'Mọi số trừ một đã bị loại khỏi ô có viền.',
  see_hidden: 'Các số {digits} chỉ đặt được ở những ô có viền {where}. Những ô đó không còn chỗ cho số khác.',
  see_naked: 'Các ô có viền chỉ có thể là {digits}. Chúng dùng hết các số đó {where}.',
  see_pointing:
    'Số {x} {where} phải ở một ô có viền. Các ô đó đều nằm trên đường kẻ sọc, nên đó cũng là số {x} của đường ấy.',
  see_claiming:
    'Số {x} {where} phải ở một ô có viền. Các ô đó đều nằm trong khối kẻ sọc, nên đó cũng là số {x} của khối ấy.',
  see_fish:
    'Mỗi {base} được tô cần một số {x}, và chỉ đặt được nó trong các {cover} kẻ sọc. Số {cover} vừa bằng số {base}, nên số {x} của chúng đã có chỗ.',
  see_finned:
    'Hoặc một vây, đánh dấu A, là {x}, hoặc các {base} được tô chỉ đặt được số {x} trong chừng ấy {cover} kẻ sọc và dùng hết nó ở đó.',
  see_turbot:
    'Cả hai phần được tô đều cần số {x}, mà chỉ một phần đặt được nó trong vùng kẻ sọc. Phần kia đặt nó ở A hoặc B.',
  see_xy_wing: 'C là {x} hoặc {y}. Nếu là {x} thì A là {z}; nếu là {y} thì B là {z}. Đằng nào A hoặc B cũng là {z}.',
  see_xyz_wing: 'C là {x}, {y} hoặc {z}. Nếu là {x} thì A là {z}; nếu là {y} thì B là {z}. Vậy một trong ba ô là {z}.',
  see_w_wing:
    'A và B đều là {x} hoặc {z}. Nếu cả hai là {x} thì không còn chỗ cho số {x} {where}. Vậy A hoặc B là {z}.',
  see_unique: 'Nếu các ô có viền chỉ chứa {x} và {y} thì hai số đổi chỗ được và đề có hai lời giải. {escape}',
  see_unique_1: 'Chỉ A có thể là số khác.',
  see_unique_2: 'Vậy một ô A là {z}.',
  see_unique_3: 'Vậy một ô A chứa số khác, và cùng với B nó dùng hết {extras} {where}.',
  see_unique_4: 'Một ô A phải là số {z} {where}, nên ô A kia không thể là số nào trong hai số đó.',
  see_grave:
    'Nếu bỏ số {x} ở A, mọi ô trống có hai ứng viên và mọi số có hai chỗ. Bảng như vậy không bao giờ có đúng một lời giải, nên {x} ở A.',
  see_spares:
    'Nếu bỏ các ứng viên in đậm ở A, mọi ô trống có hai ứng viên và mọi số có hai chỗ. ' +
    'Bảng như vậy không bao giờ có đúng một lời giải, nên một trong số đó đúng. {escape}',
  see_grave_subset: 'Cùng với B, nó dùng hết {digits} {where}.',
  see_grave_pair: 'Khi đó ô A còn lại phải là số {x} {where}.',
  see_color_trap:
    'Mỗi mũi tên nối hai chỗ duy nhất của số {x} trong một hàng, cột hoặc khối. Vậy {x} ở mọi ô A, hoặc ở mọi ô B.',
  see_color_wrap:
    'Mỗi mũi tên nối hai chỗ duy nhất của số {x} trong một hàng, cột hoặc khối, nên {x} ở mọi ô A hoặc mọi ô B. Nhưng có hai ô A sẽ trùng nhau.',
  see_chain: 'Theo các mũi tên: nếu A không là {x} thì B là {z}. Vậy A là {x}, hoặc B là {z}, hoặc cả hai.',
  see_loop:
    'Các mũi tên khép thành vòng, nên cứ cách một ứng viên lại có một ứng viên đúng. Mỗi mũi tên nét đứt có một đầu đúng.',
  see_sets:
    'A và B đều có số ứng viên nhiều hơn số ô đúng một. Chúng không thể cùng chứa {x}, và bên thiếu nó cần mọi số còn lại. Vậy A hoặc B chứa {z}.',
  see_set_wing:
    'A, B và C đều dư đúng một số so với số ô, nên mỗi bên chỉ mất được một số. C chứa {x} thì A mất nó, hoặc chứa {y} thì B mất nó. Vậy A hoặc B chứa {z}.',
  see_empty_cell: 'Giả sử A là {z} rồi theo các mũi tên. B không còn số nào cả.',
  see_empty_unit: 'Giả sử A là {z} rồi theo các mũi tên. Số {x} không còn chỗ nào {where}.',
  see_cell_cases:
    'A chỉ có thể là {digits}. Thử từng số và theo mũi tên: cả {n} trường hợp cùng một kết luận về số {z} ở B.',
  see_unit_cases:
    'Số {x} {where} ở một ô A. Thử từng ô và theo mũi tên: cả {n} trường hợp cùng một kết luận về số {z} ở B.',
  see_beyond: 'Ô có viền có ít ứng viên, nên số của nó mở ra nhiều nhất.',
  link_strong_cell: 'Nếu A không là {x} thì là {y}: nó không còn số nào khác.',
  link_strong_unit: 'Nếu {x} không ở A thì ở B: nó không còn chỗ khác trong hàng, cột hoặc khối chung.',
  link_weak_cell: 'Nếu A là {x} thì không là {y}.',
  link_weak_unit: 'Nếu {x} ở A thì không ở B: chúng cùng hàng, cột hoặc khối.',
  so_place: 'Vậy ô được khoanh là {z}.',
  so_remove: 'Vậy loại {gone} ở những chỗ bị gạch.',
  so_either: 'Dù là bên nào, số {z} bị gạch cũng sẽ trùng với nó. Vậy hãy loại đi.',
  so_chain: 'Ứng viên xung đột với cả hai đầu thì không thể đúng. Vậy loại {gone} ở những chỗ bị gạch.',
  so_impossible: 'Điều đó vô lý, nên A không là {z}.',
  so_cases: 'Không trường hợp nào B là {z}, nên hãy loại nó.',
};
