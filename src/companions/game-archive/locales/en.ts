export const en = {
  previous_month: 'Previous month',
  next_month: 'Next month',
  day_solved: 'Solved',
  day_played: 'Played',
  day_begun: 'Begun',
  day_unplayed: 'Not played',
  day_locked: 'Locked',
  day_locked_text: 'This day is locked.',
  day_closed: 'Not available',
};
