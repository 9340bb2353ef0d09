import type { Frame } from '../../../shell/index.js';
import type { Side, Sim } from '../engine/simTypes.js';
import { clash } from '../engine/teams/kits.js';
import type { Outfit } from './figure.js';
import { PALETTE, wearsDefault, type ColorName } from './palette.js';

export interface Wardrobe {
  outfield: Outfit;
  keeper: Outfit;
}

const KEEPER_SHIRTS = ['keeper', 'otherKeeper', 'ink', 'chalk'] as const;

/** Visitors wear their trim as stripes, so one that looks like the hosts' shirt gives way to white or black. */
export function trimOf({ id, team, rival }: Side): string {
  const [shirt, trim] = team.colors;
  const [theirs] = rival.team.colors;
  if (id === 'home' || !clash(trim, theirs)) return trim;
  return [PALETTE.chalk[0], PALETTE.ink[0]].find((plain) => !clash(plain, theirs) && !clash(plain, shirt)) ?? shirt;
}

/** What each side wears, home first. The keepers take the first colours that clash with neither side. */
export function wardrobesOf({ colors }: Frame<ColorName>, { sides }: Sim): Wardrobe[] {
  const keeperShirts = KEEPER_SHIRTS.filter((name) =>
    sides.every(({ team }) => !clash(PALETTE[name][0], team.colors[0])),
  );
  return sides.map((side, i) => {
    const [own] = side.team.colors;
    const trim = trimOf(side);
    const shirt = wearsDefault(side) ? colors[side.id] : own;
    return {
      outfield: { shirt, shorts: trim, stripes: side.id === 'away' ? trim : undefined },
      keeper: { shirt: colors[keeperShirts[i] ?? 'keeper'], shorts: colors.ink, gloves: colors.chalk },
    };
  });
}
