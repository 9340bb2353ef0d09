export const en = {
  previous_month: 'Previous month',
  next_month: 'Next month',
  day_solved: 'Solved',
  day_played: 'Played',
  day_begun: 'Begun',
  day_unplayed: 'Not played',
  day_closed: 'Not available',
};
