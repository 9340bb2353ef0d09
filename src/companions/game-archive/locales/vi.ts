// Model-translated.
import type { Translation } from '../../../shell/kernel/texts/text.js';
import type { en } from './en.js';

export const vi: Translation<typeof en> = {
  previous_month: 'Tháng trước',
  next_month: 'Tháng sau',
  day_solved: 'Đã giải',
  day_played: 'Đã chơi',
  day_begun: 'Đang dở',
  day_unplayed: 'Chưa chơi',
  day_locked: 'Đã khóa',
  day_locked_text: 'Ngày này đang bị khóa.',
  day_closed: 'Không mở',
};
