export const en = {
  saved_sides: 'To continue: {home} v {away}',
  pick_clubs: 'Change clubs',
  pick_done: 'Done',
  club_facts: '{formation} · rated {rating} · look out for {stars}',
  style_press: 'Hunt the ball high up the pitch, and tire late.',
  style_possession: 'Keep the ball, and wait for a gap.',
  style_direct: 'Get it forward early, and shoot often.',
  style_counter: 'Sit deep, then break in a few passes.',
  style_trap: 'Hold a high line, and play for offside.',
  style_storm: 'Throw everything forward: chances at both ends.',
  style_caution: 'Stay compact and deep, and pass safely.',
  style_smother: 'Squeeze up, and starve them of the ball.',
};
