export const en = {
  task_win: 'Win the match.',
  task_draw: 'Get at least a draw.',
  task_hold: 'Hold on to the lead.',
  task_hold_level: 'Hold on for the draw.',
  story_level: 'Minute {minute}, and it is {score}.',
  story_behind: 'Minute {minute}, and {team} trail {score}.',
  story_ahead: 'Minute {minute}, and {team} lead {score}.',
  story_red_card: '{team} are down to ten.',
  story_corner: '{team} have a corner.',
  story_free_kick: '{team} have a free kick near goal.',
  story_penalty: '{team} have a penalty.',
};
