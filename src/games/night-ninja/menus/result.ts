// The ninja's share of the result screen.
import { nothing } from 'lit';
import { figureTable, note, WEIGHT } from '../../../shell/index.js';
import type { Content, Figure, ScreenShare, Translate } from '../../../shell/index.js';
import { CHAPTER_COUNT } from '../engine/chapterTable.js';
import { hasListedNext, type Sim } from '../engine/sim.js';
import { hasStory, numberIn } from '../narration.js';
import type { NinjaModel } from '../view/model.js';
import { PRINCESS, RABBIT } from '../view/sprites.js';
import type { FirstNight } from './FirstNight.js';
import { rivalRoute } from './rivalRoute.js';
import { vignette } from './vignettes.js';

/** A change to one of these inputs makes Play again start afresh. */
const PLACE_INPUTS = ['mode', 'chapter', 'level', 'levels'];

/** After a game over a chapter goes on from the same level, and after its ending from the first or the host's. */
function playAgain({ game: { next }, menu }: NinjaModel, firstNight: FirstNight, sim: Sim): void {
  const { chapter = 1, endless } = sim.definition;
  const hasMoved = next.hasChanged(...PLACE_INPUTS);
  const hostLevel = chapter === (next.fixed('chapter') ?? 1) ? (next.fixed('level') as number | undefined) : undefined;
  if (menu.endless || (endless && !hasMoved && !next.isFixed('mode'))) void firstNight.start();
  else if (hasMoved) menu.enter();
  else if (sim.status !== 'won' && menu.campaign.levelNumbers.includes(sim.level)) menu.start(chapter, sim.level);
  else menu.start(chapter, hostLevel ?? 1);
}

function breakdown(t: Translate, { totals, player }: Sim): Content {
  const figures: Figure[] = [
    [t('levels_cleared'), totals.levels],
    [t('total_stars'), totals.stars],
    [`${t('moves')} / ${t('par')}`, totals.par && `${totals.moves} / ${totals.par}`],
    [t('combo'), player.bestCombo],
    [t('captures'), totals.captures],
    [t('hints'), totals.hints],
  ];
  return figureTable(
    t,
    figures.filter(([, value]) => value),
  );
}

export function resultShare(model: NinjaModel, firstNight: FirstNight, sim: Sim): ScreenShare & { details(): Content } {
  const { game, menu } = model;
  const { t } = game;
  const { campaign } = menu;
  const { chapter = 1, endless, custom } = sim.definition;
  const level = sim.level + 1;
  const canSkip = !endless && hasListedNext(sim) && campaign.progressOf(sim).isOpen(level);
  const hasEnding = sim.status === 'won' && hasStory(sim);
  const canGoOn = hasEnding && chapter < CHAPTER_COUNT && campaign.makesProgress(sim) && !campaign.customLevels;
  const cast = model.later(false)?.ENDINGS[chapter] ?? [RABBIT, PRINCESS];
  const part = 'next-button';
  return {
    play: { run: () => playAgain(model, firstNight, sim) },
    actions: [
      canSkip && {
        label: t('play_level', { level: numberIn(custom ? 1 : chapter, level) }),
        part,
        run: () => menu.start(chapter, level),
      },
      canGoOn && { label: t('next_chapter'), part, run: () => menu.enter(chapter + 1, 1), weight: WEIGHT.goOn },
    ],
    extra: hasEnding ? [vignette(cast, chapter), note(t(chapter > 1 ? `ending_${chapter}` : 'ending'))] : nothing,
    details: () => [rivalRoute(model, sim), breakdown(t, sim)],
  };
}
