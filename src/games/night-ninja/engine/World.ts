import type { Direction } from '../../../core/types.js';
import { DIRECTIONS, MOVES, MOVES_AND_THROWS, THROW, WAIT } from './directions.js';
import { FLOOR, Grid, MIRROR, SLIDE, SOLID, WATER } from './Grid.js';
import type { Guard } from './Guard.js';
import { afterRunning, isHole, isInLine, sightOf } from './hound.js';
import { beamOf, isOpaque, poseOf, viewOf, type View } from './light.js';
import { NO_PROPS, NOISE_TURNS, PropsTable, type Props } from './props.js';
import { cellOf, crateOf, DOOR, hasKey, KEY, leverBit, NOWHERE } from './spot.js';
import { phaseOf, settingOf, spotOf, switchesOf, type Spot } from './spot.js';
import { CARROT, PEBBLE, PLAIN, PLANK } from './tiles.js';
import type { GuardPose, NinjaLevel, Position } from './types.js';

const MAX_CACHED_VIEWS = 4096;
const THROW_CELLS = 3;

/** The rules of one turn, on one level. Play, the solver and the board all go through it. */
export class World {
  readonly grid: Grid;
  readonly tiles: string;
  readonly offsets: number[];
  readonly guards: Guard[];
  readonly cycle: number;
  readonly props: PropsTable;
  readonly start: Spot;
  readonly exit: number;
  /** -1 if there is none. */
  readonly carrot: number;
  readonly #hasProps: boolean;
  readonly #views = new Map<number, View>();

  constructor(readonly level: NinjaLevel) {
    const grid = new Grid(level);
    const { tiles, hound } = grid;
    this.grid = grid;
    this.tiles = tiles;
    this.offsets = grid.offsets;
    this.guards = grid.guards;
    this.cycle = grid.cycle;
    this.props = new PropsTable({ ...NO_PROPS, hound: hound ? grid.cellAt(hound.spec) : 0 });
    this.#hasProps = grid.changeable > 0 || hound !== undefined;
    const crate = tiles.includes('C') ? tiles.indexOf('C') : 0;
    this.start = spotOf(tiles.indexOf('S'), 0, crate, 0);
    this.exit = tiles.indexOf('E');
    this.carrot = tiles.indexOf(CARROT);
  }

  cellAt(position: Position): number {
    return this.grid.cellAt(position);
  }

  positionOf(cell: number): Position {
    return this.grid.positionOf(cell);
  }

  /** Whether the mirror on a cell is turned, its plank has fallen, or its pebble or carrot was taken. */
  isChanged(cell: number, spot: Spot): boolean {
    return (this.props.of(spot).changed & this.grid.bits[cell]) !== 0;
  }

  hasCarrot(spot: Spot): boolean {
    return this.carrot >= 0 && this.isChanged(this.carrot, spot);
  }

  /** The moves that there are to choose from, blocked ones included. */
  movesAt(spot: Spot): readonly number[] {
    return this.#hasProps && this.props.of(spot).pebbles ? MOVES_AND_THROWS : MOVES;
  }

  poseOf(guard: Guard, spot: Spot): Readonly<GuardPose> {
    return poseOf(this.grid, guard, spot, this.props.of(spot));
  }

  /** The cells that one of a guard's rays passes, in order. */
  beamOf(guard: Guard, ray: Direction, spot: Spot): number[] {
    const from = this.cellAt(this.poseOf(guard, spot));
    return beamOf(this.grid, from, DIRECTIONS.indexOf(ray), guard.range, spot, this.props.of(spot), this.view(spot));
  }

  /** The cells that the hound watches. None once it is chasing. */
  sightOf(spot: Spot): number[] {
    const props = this.props.of(spot);
    return props.hound && !props.chasing ? sightOf(this.grid, spot, props, this.view(spot)) : [];
  }

  view(spot: Spot): View {
    const setting = settingOf(spot);
    let view = this.#views.get(setting);
    if (view) return view;
    view = viewOf(this.grid, spot, this.props.of(spot));
    if (this.#views.size === MAX_CACHED_VIEWS) this.#views.clear();
    this.#views.set(setting, view);
    return view;
  }

  /** The index of the guard that catches a player who ends a turn so, or -1. */
  captor(spot: Spot): number {
    return Math.abs(this.view(spot)[cellOf(spot)]) - 1;
  }

  /** Where a pebble that is thrown this way lands; 0 if there is no room to throw it. */
  landingOf(spot: Spot, way: number, view = this.view(spot)): number {
    let landing = 0;
    for (let distance = 1; distance <= THROW_CELLS; distance++) {
      const cell = cellOf(spot) + distance * this.offsets[way];
      if (isOpaque(this.grid, cell, spot, view) || this.grid.ground[cell] === MIRROR) break;
      landing = cell;
    }
    return landing;
  }

  /** Where a move leads, caught or not; `NOWHERE` if it is blocked. */
  after(spot: Spot, move: number, view = this.view(spot)): Spot {
    const next = move < WAIT ? this.#afterStep(spot, move, view) : this.#afterStaying(spot);
    if (next === NOWHERE) return NOWHERE;
    if (this.#hasProps) return this.#withProps(spot, move, next, view);
    return move > WAIT ? NOWHERE : next;
  }

  /** Writes into `list` what `after` gives for each move that there is, and returns how many there are. */
  listAfter(spot: Spot, view: View, list: Spot[]): number {
    const { ground, inert } = this.grid;
    const { length } = this.movesAt(spot);
    const from = cellOf(spot);
    const crate = crateOf(spot);
    const waited = this.after(spot, WAIT, view);
    // Unless a hound answers it or a plank falls, a step onto inert ground is a wait on another cell.
    const isSimple = !this.grid.hound && this.tiles[from] !== PLANK;
    for (let way = 0; way < WAIT; way++) {
      const cell = from + this.offsets[way];
      if (ground[cell] === SOLID || ground[cell] === WATER || view[cell] < 0) list[way] = NOWHERE;
      else list[way] = isSimple && inert[cell] && cell !== crate ? waited + cell - from : this.after(spot, way, view);
    }
    list[WAIT] = waited;
    for (let move = THROW; move < length; move++) list[move] = this.after(spot, move, view);
    return length;
  }

  /** Where a move leads; `NOWHERE` if it is blocked or ends in a capture. */
  safelyAfter(spot: Spot, move: number): Spot {
    const next = this.after(spot, move);
    return next !== NOWHERE && this.captor(next) < 0 ? next : NOWHERE;
  }

  #nextPhase(spot: Spot): number {
    const phase = phaseOf(spot) + 1;
    return phase === this.cycle ? 0 : phase;
  }

  #afterStaying(spot: Spot): Spot {
    return spotOf(cellOf(spot), this.#nextPhase(spot), crateOf(spot), switchesOf(spot));
  }

  #afterStep(spot: Spot, way: number, view: View): Spot {
    const { grid, offsets } = this;
    let cell = cellOf(spot) + offsets[way];
    if (grid.ground[cell] !== FLOOR) {
      if (grid.ground[cell] === MIRROR) return this.#afterStaying(spot);
      const foot = grid.ground[cell] === SLIDE ? grid.footOf(cell, way) : 0;
      if (!foot) return NOWHERE;
      way = grid.slopeOf(foot);
      cell = foot + offsets[way];
      if (grid.ground[cell] !== FLOOR) return NOWHERE;
    }
    const tile = this.tiles[cell];
    if (view[cell] < 0 || (tile === 'D' && !hasKey(spot))) return NOWHERE;
    let crate = crateOf(spot);
    if (cell === crate) {
      crate += offsets[way];
      if (!PLAIN.includes(this.tiles[crate]) || grid.isGuarded(crate) || view[crate] < 0) return NOWHERE;
    }
    let switches = switchesOf(spot);
    if (tile === 'K') switches |= KEY;
    else if (tile === 'D') switches |= DOOR;
    else if (tile === '1' || tile === '2' || tile === '3') switches ^= leverBit(Number(tile));
    return spotOf(cell, this.#nextPhase(spot), crate, switches);
  }

  /** Completes a move from `spot` to `next` with what it does to the props, and with the hound's answer. */
  #withProps(spot: Spot, move: number, next: Spot, view: View): Spot {
    const props = this.#propsAfter(spot, move, cellOf(next), view);
    if (!props) return NOWHERE;
    const ran = props.hound ? afterRunning(this.grid, next, props) : props;
    if (ran) return this.props.attach(next, ran);
    const unseen = this.props.attach(next, props);
    const isSeen = isInLine(this.grid, props.hound, cellOf(next)) && this.sightOf(unseen).includes(cellOf(next));
    return isSeen ? this.props.attach(next, { ...props, chasing: true }) : unseen;
  }

  /** `undefined` if the move is blocked. */
  #propsAfter(spot: Spot, move: number, to: number, view: View): Props | undefined {
    const { grid, tiles } = this;
    const before = this.props.of(spot);
    const from = cellOf(spot);
    let { changed, pebbles } = before;
    let noise = before.noiseTurns ? before.noise : 0;
    let noiseTurns = Math.max(0, before.noiseTurns - 1);
    if (move >= THROW) {
      noise = pebbles && this.landingOf(spot, move - THROW, view);
      if (!noise) return undefined;
      noiseTurns = NOISE_TURNS;
      pebbles--;
    } else if (to !== from) {
      if (isHole(grid, to, before)) return undefined;
      if (tiles[from] === PLANK) changed |= grid.bits[from];
      if (tiles[to] === PEBBLE && !(changed & grid.bits[to])) pebbles++;
      if (tiles[to] !== PLANK) changed |= grid.bits[to];
    } else if (grid.ground[from + this.offsets[move]] === MIRROR) changed ^= grid.bits[from + this.offsets[move]];
    return { changed, pebbles, noise, noiseTurns, hound: before.hound, chasing: before.chasing };
  }
}
