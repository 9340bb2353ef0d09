import type { Frame } from '../../../shell/index.js';
import type { Sim } from '../engine/simTypes.js';
import { clash } from '../engine/teams/kits.js';
import type { Outfit } from './figure.js';
import { PALETTE, wearsDefault, type ColorName } from './palette.js';

export interface Wardrobe {
  outfield: Outfit;
  keeper: Outfit;
}

const KEEPER_SHIRTS = ['keeper', 'otherKeeper', 'ink', 'chalk'] as const;

/** What each side wears, home first. The keepers take the first colours that clash with neither side. */
export function wardrobesOf({ colors }: Frame<ColorName>, { sides }: Sim): Wardrobe[] {
  const keeperShirts = KEEPER_SHIRTS.filter((name) =>
    sides.every(({ team }) => !clash(PALETTE[name][0], team.colors[0])),
  );
  return sides.map((side, i) => {
    const [own, trim] = side.team.colors;
    const shirt = wearsDefault(side) ? colors[side.id] : own;
    return {
      outfield: { shirt, shorts: trim, stripes: side.id === 'away' ? trim : undefined },
      keeper: { shirt: colors[keeperShirts[i] ?? 'keeper'], shorts: colors.ink, gloves: colors.chalk },
    };
  });
}
