// Model-translated.
import type { plainEn } from './plain.en.js';

export const plainVi: typeof plainEn = {
  title_plain: 'Sudoku',
  goal_plain: 'Điền 1 đến 9 vào mỗi hàng, cột và khối.',
  help_vimium_plain: '',
  press_apply_plain: 'Enter để áp dụng.',

  keys_vim: 'Phím Vim',
  keys_plain: 'Phím thường',
  offer_plain: 'Đây là phím Vim, nên chữ số là số bước đi. Chuyển sang phím thường để gõ số trực tiếp?',
  keep_vim: 'Giữ Vim',
  press_i: 'Để điền số, hãy nhấn i trước.',
  prompt_plain: 'Bấm một ô rồi gõ số. Giữ Shift để ghi chú.',
  prompt_pencil: 'Đang ghi chú: số sẽ được viết nhỏ.',
  prompt_selection: 'Số sẽ được ghi chú vào mọi ô này, và Xóa sẽ xóa hết.',

  plain_digit: 'Điền số',
  plain_erase: 'Xóa ô',
  plain_move: 'Di chuyển',
  plain_row_ends: 'Đầu hoặc cuối hàng',
  plain_select: 'Chọn nhiều ô để ghi chú hoặc xóa cùng lúc; hoặc kéo qua các ô',
  plain_notes: 'Bật tắt ghi chú',
  plain_note: 'Ghi một ghi chú',
  plain_color_cell: 'Tô ô bằng một trong bốn màu',
  plain_color_note: 'Rồi một số: tô màu ghi chú đó',
  plain_uncolor: 'Xóa mọi màu',
  plain_light: 'Rồi một số: làm sáng ghi chú của nó',
  plain_undo: 'Hoàn tác',
  plain_redo: 'Làm lại',
  plain_hint: 'Gợi ý',
  plain_explain: 'Giải thích bước sau (mỗi số tốn một gợi ý)',
  plain_apply: 'Áp dụng bước vừa giải thích',
  plain_dismiss: 'Bỏ vùng chọn hoặc lời giải thích',
  plain_pause: 'Tạm dừng',
  plain_help: 'Trợ giúp',
};
