export const en = {
  pick_clubs: 'Change clubs',
  pick_done: 'Done',
  club_facts: '{formation} · rated {rating} · look out for {stars}',
  style_press: 'Hunt the ball high up the pitch, and tire late.',
  style_possession: 'Keep the ball, and wait for a gap.',
  style_direct: 'Go long early, and fight for what drops.',
  style_counter: 'Sit deep, then break in a few passes.',
  style_trap: 'Hold a high line, and play for offside.',
  style_storm: 'Throw everything forward: chances at both ends.',
  style_caution: 'Stay compact, pass safely, and give little away.',
  style_smother: 'Win the ball back at once, and then keep it.',
};
