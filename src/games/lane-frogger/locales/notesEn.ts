/** The texts of the help and of a result's details. */
export const noteTexts = {
  touch_pad: 'The arrows beside the board hop too. Slow motion is on the pause screen.',
  tips: 'A white ring means that your ride is about to sink. Catch the insect and carry the pink frog home for extra points.',
  points_hop: 'Hops',
  points_bay: 'Bays',
  points_second: 'Time left',
  points_fly: 'Insects',
  points_lady: 'Escorts',
  points_clear: 'Levels cleared',
  points_combo: 'Combos',
};

/** English can do without these, since a kind that has no text is named as its board spells it. They are here to be translated. */
export const plainKinds = {
  kind_car: 'car',
  kind_taxi: 'taxi',
  kind_bulldozer: 'bulldozer',
  kind_racer: 'racer',
  kind_truck: 'truck',
  kind_bike: 'bike',
  kind_bus: 'bus',
  kind_crocodile: 'crocodile',
  kind_otter: 'otter',
  kind_snake: 'snake',
  kind_hedgehog: 'hedgehog',
  kind_train: 'train',
  kind_wagon: 'wagon',
  kind_forklift: 'forklift',
  kind_crab: 'crab',
  kind_sledge: 'sledge',
};
