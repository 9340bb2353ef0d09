import { html, nothing } from 'lit';
import { button, directionAlong, ICONS, type Content, type Translate } from '../../../shell/index.js';
import { chapterOf } from '../engine/chapterTable.js';
import { THROW } from '../engine/directions.js';
import { isFinal, type Sim } from '../engine/sim.js';
import { canUndo } from '../engine/snapshot.js';
import { cellOf } from '../engine/spot.js';
import { goesBeyondFirstChapter, PEBBLE } from '../engine/tiles.js';
import type { NightMechanic } from '../engine/types.js';
import {
  aimText,
  caughtText,
  hasStory,
  levelNumber,
  levelText,
  mapText,
  moveText,
  obstacleText,
} from '../narration.js';
import { canThrow, type Command } from '../Turns.js';
import { board, MARGIN, THREAT } from './board.js';
import type { NinjaModel } from './model.js';
import { PANORAMA } from './scenes.js';
import { CELL, patch } from './sprites.js';
import { centreOf } from './terrain.js';

const TOOLS = {
  wait: 'M6 3h12M6 21h12M8 3c0 9 8 9 8 18M16 3c0 9-8 9-8 18',
  throw: 'M3 20C4 6 13 3 17 11M20 17a3 3 0 1 0-.1.1',
  undo: ICONS.undo,
  redo: ICONS.redo,
  restart: 'M20 4v5h-5M20 9a8.5 8.5 0 1 0 .5 4',
  hint: ICONS.hint,
};

/** A tap on the rabbit waits; any other steps towards it. The board is drawn centred in its box, at the largest size that fits. */
export function commandAt({ world, trail }: Sim, box: Element, x: number, y: number): Command {
  const { width, height } = box.getBoundingClientRect();
  const [across, down] = [world.level.map[0].length * CELL, world.level.map.length * CELL];
  const scale = Math.min(width / (across + 2 * MARGIN), height / (down + 2 * MARGIN));
  const [fromX, fromY] = centreOf(world, cellOf(trail.spot));
  const dx = (x - width / 2) / scale + across / 2 - fromX;
  const dy = (y - height / 2) / scale + down / 2 - fromY;
  return Math.max(Math.abs(dx), Math.abs(dy)) < CELL / 2 ? 'go' : directionAlong(dx, dy);
}

export const swatch = (art: unknown) =>
  html`<svg class="art swatch" viewBox="-18 -18 36 36" aria-hidden="true">${art}</svg>`;

export const legend = (t: Translate) =>
  html`<p class="legend note" part="legend">
    <span>${swatch(patch('lantern', 'M-14-14h28v28h-28', 0.8))}${t('lit_now')}</span>
    <span>${swatch(THREAT)}${t('lit_next')}</span>
  </p>`;

const isCaught = ({ status }: Sim): boolean => status === 'caught' || status === 'game-over';

/** What takes the briefing's place: a capture, a throw, a dead end, a hint or a step that was stopped. */
function newsOf({ game, turns }: NinjaModel, sim: Sim): string | undefined {
  const { t, status, surroundings } = game;
  const { advice } = turns.lookahead ?? {};
  if (isCaught(sim)) {
    const keysHelp = status === 'started' && !surroundings.touch ? t('caught_keys') : '';
    return `${caughtText(t, sim)} ${keysHelp}`;
  }
  if (turns.aiming) return t('aim');
  if (turns.lacksHint) return t('no_hints');
  if (advice === null) return t('stuck');
  if (sim.hinting && advice !== undefined) return `${t('hint')}: ${moveText(t, advice)}`;
  return turns.bump && obstacleText(t, sim, turns.bump.direction);
}

function toolbar({ game, turns }: NinjaModel, sim: Sim): Content {
  const caught = isCaught(sim);
  const stuck = turns.lookahead?.advice === null;
  const playing = sim.status === 'playing';
  const usable = {
    wait: playing,
    throw: canThrow(sim),
    undo: canUndo(sim),
    redo: sim.undone,
    restart: canUndo(sim),
    hint: playing && !stuck,
  };
  const hasPebbles = sim.world.tiles.includes(PEBBLE);
  const hintsThrow = sim.hinting && (turns.lookahead?.advice ?? 0) >= THROW;
  const urged: Record<string, boolean> = { undo: caught || stuck, throw: turns.aiming || hintsThrow };
  const tools = (Object.keys(TOOLS) as (keyof typeof TOOLS)[]).filter((tool) => tool !== 'throw' || hasPebbles);
  const toolButton = (tool: keyof typeof TOOLS) =>
    button(game.t(tool === 'undo' && caught ? 'step_back' : tool), () => turns.command(tool), {
      icon: TOOLS[tool],
      part: `${tool}-button`,
      look: urged[tool] ? 'urged' : tool,
      pressed: tool === 'throw' ? turns.aiming : undefined,
      disabled: !usable[tool],
    });
  return html`<div class="tools ${hasPebbles ? 'six' : ''}" part="toolbar">${tools.map(toolButton)}</div>`;
}

/** The place that Play leads to. */
function backdrop(model: NinjaModel): Content {
  const { game, menu } = model;
  const mechanic = game.next.chosen('mechanic') as NightMechanic | undefined;
  const tonight = (game.next.chosen('chapter') as number | undefined) ?? (mechanic ? chapterOf(mechanic) : 1);
  const chapter = menu.endless ? tonight : menu.campaign.nextChapter;
  const scene = chapter > 1 ? model.later(true)?.PANORAMAS[chapter] : PANORAMA;
  return html`<div class="board panorama place-${chapter}" part="board">${scene}</div>`;
}

export function stage(model: NinjaModel, gestures: EventListenerObject, keys: Content): Content {
  const { t, sim, status, takesInput } = model.game;
  const { lookahead, bump, aiming } = model.turns;
  if (status === 'waiting' || !sim) return backdrop(model);
  const { world, trail, definition } = sim;
  const look = {
    chapter: definition.chapter,
    level: sim.level,
    later: model.later(goesBeyondFirstChapter(world.level)),
  };
  const caught = isCaught(sim);
  const stuck = lookahead?.advice === null;
  const hint = sim.hinting ? lookahead?.mark : undefined;
  const [name, briefing] = levelText(t, sim);
  const play = {
    beat: trail.moves + (bump?.count ?? 0),
    bump: bump?.direction,
    hint,
    caught,
    aiming,
    prize: isFinal(sim) && hasStory(sim),
  };
  return html`<div class="table">
    <div class="brief ${caught || stuck ? 'bad' : ''}" part="briefing">
      <b .textContent=${definition.endless ? name : `${levelNumber(sim)} · ${name}`}></b>
      <span .textContent=${newsOf(model, sim) ?? briefing}></span>
    </div>
    <div
      class="board"
      part="board"
      role="img"
      aria-label="${name}. ${mapText(t, sim)}"
      @pointerdown=${gestures}
      @pointermove=${gestures}
      @pointerup=${gestures}
      @pointercancel=${gestures}
    >
      ${board(world, trail.spot, play, look)}
    </div>
    <div class="aside">${keys}</div>
    <p class="aim" part="aim" .textContent=${aimText(t, sim)}></p>
    ${legend(t)} ${takesInput ? toolbar(model, sim) : nothing}
  </div>`;
}
