// What the first chapter's code asks of the parts that are fetched later.
import type { Tone, Translate } from '../../shell/index.js';
import type { Sim } from './engine/sim.js';
import type { Spot } from './engine/spot.js';
import type { NinjaAction, NinjaDefinition } from './engine/types.js';
import type { World } from './engine/World.js';
import type { Details } from './view/terrain.js';

type Layer = (world: World, spot: Spot) => unknown;

/** Each table is by chapter. */
export interface Later {
  PLACE_DETAILS: Record<number, Details>;
  PRIZES: Record<number, unknown>;
  PANORAMAS: Record<number, unknown>;
  CASTS: Record<number, unknown[][]>;
  ENDINGS: Record<number, unknown[]>;
  floors: Layer;
  things: Layer;
  hound: Layer;
  carried: Layer;
  cover: Layer;
  targets: Layer;
  target(world: World, spot: Spot, way: number): unknown;
  carrotBadge(t: Translate, grade: number): unknown;

  SOUNDS: Record<string, Tone[]>;
  happeningsOf(world: World, from: Spot, to: Spot): string[];
  thingText(t: Translate, sim: Sim, cell: number): string | undefined;
  houndText(t: Translate, sim: Sim, move: number): string | undefined;
  throwsText(t: Translate, sim: Sim): string;
  lessonText(t: Translate, definition: NinjaDefinition, world: World): string | undefined;
}

export interface Sounds extends Record<'blocked' | 'caught' | 'cleared', Tone[]> {
  ofTurn(kind: NinjaAction['kind'], sim: Sim, before: Sim): Tone[];
}

/** Shared by every element on the page. */
export const fetched: { later?: Later; sounds?: Sounds } = {};
