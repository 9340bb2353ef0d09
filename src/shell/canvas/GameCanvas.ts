import { html, type ReactiveController, type TemplateResult } from 'lit';
import { kebab } from '../../core/options.js';
import type { GameTypes } from '../../core/types.js';
import type { GameController } from '../GameController.js';
import { Scope, windowOf } from '../Scope.js';
import { SHELL_PALETTE, type Palette } from '../styles/theme.js';

export type Colors<Name extends string> = Readonly<Record<Name | keyof typeof SHELL_PALETTE, string>>;

/** What a drawing gets. The context is cleared, and scaled so that a unit is a CSS pixel. */
export interface Frame<Name extends string> {
  ctx: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** Device pixels in a CSS pixel. */
  ratio: number;
  /** As the page's custom properties have them now, each as `rgb(…)` or the like. */
  colors: Colors<Name>;
  /** A font family. */
  font: string;
  /** Real time in milliseconds, for effects. */
  now: number;
  /** The visitor asks for reduced motion, so decoration stops. */
  reducedMotion: boolean;
  /** Changes with the size, the ratio or a colour: the time to drop anything cached. */
  revision: number;
}

/** Draws one frame. Returning `true` asks for another, which it gets while the game can be seen. */
export type Draw<Name extends string> = (frame: Frame<Name>) => boolean | void;

/** A sharp, themed canvas that fills its positioned parent, and is drawn after each render of its host. */
export class GameCanvas<Name extends string, G extends GameTypes = GameTypes> implements ReactiveController {
  readonly #scope = new Scope();
  readonly #game: GameController<G>;
  readonly #names: string[];
  readonly #draw: Draw<Name>;
  #canvas?: HTMLCanvasElement | null;
  #observer?: ResizeObserver;
  #width = 0;
  #height = 0;
  #style?: { colors: Colors<Name>; font: string };
  #light?: boolean;
  #revision = 0;
  #request = 0;

  constructor(game: GameController<G>, palette: Palette<Name>, draw: Draw<Name>) {
    this.#game = game;
    this.#names = Object.keys({ ...SHELL_PALETTE, ...palette });
    this.#draw = draw;
    game.addPart(this);
  }

  /**
   * `pointer` hears the pointer events, as `Gestures` does. The empty elements each wear one colour: they resolve
   * it for the canvas, and their transitions are the only notice that a page has changed a custom property.
   */
  render(label: string, pointer?: EventListenerObject): TemplateResult {
    return html`<div
      class="canvas board"
      part="board"
      role="img"
      aria-label=${label}
      @pointerdown=${pointer}
      @pointermove=${pointer}
      @pointerup=${pointer}
      @pointercancel=${pointer}
      @transitionend=${this.#restyle}
    >
      <canvas></canvas
      >${(this.#probes ??= this.#names.map((name) => html`<i .style=${`color:var(--_${kebab(name)})`}></i>`))}
    </div>`;
  }

  #probes?: TemplateResult[];

  readonly #restyle = (): void => {
    this.#style = undefined;
    this.#game.host.requestUpdate();
  };

  hostConnected(): void {
    const view = windowOf(this.#game.host);
    const observer = (this.#observer = new view.ResizeObserver(([{ contentRect }]) => {
      this.#width = contentRect.width;
      this.#height = contentRect.height;
      this.#style = undefined;
      this.#paint();
    }));
    const ratioScope = new Scope();
    const watchRatio = () => {
      ratioScope.close();
      ratioScope.listen(view.matchMedia(`(resolution:${view.devicePixelRatio}dppx)`), 'change', watchRatio);
      this.#restyle();
    };
    watchRatio();
    this.#scope.add(() => {
      observer.disconnect();
      ratioScope.close();
      cancelAnimationFrame(this.#request);
      this.#canvas = this.#observer = undefined;
    });
  }

  hostDisconnected(): void {
    this.#scope.close();
  }

  hostUpdated(): void {
    if (this.#observer && !this.#canvas?.isConnected) {
      this.#observer.disconnect();
      this.#canvas = this.#game.host.shadowRoot?.querySelector<HTMLCanvasElement>('.canvas canvas');
      if (this.#canvas) this.#observer.observe(this.#canvas.parentElement!);
    }
    if (this.#light !== this.#game.light) this.#style = undefined;
    this.#light = this.#game.light;
    this.#paint();
  }

  readonly #paint = (): void => {
    cancelAnimationFrame(this.#request);
    const canvas = this.#canvas;
    const game = this.#game;
    const width = this.#width;
    const height = this.#height;
    if (!canvas || !width || !height) return;
    const ratio = windowOf(canvas).devicePixelRatio;
    const pixelsWide = Math.round(width * ratio);
    const pixelsHigh = Math.round(height * ratio);
    if (canvas.width !== pixelsWide || canvas.height !== pixelsHigh) {
      canvas.width = pixelsWide;
      canvas.height = pixelsHigh;
      this.#style = undefined;
    }
    const style = (this.#style ??= this.#readStyle(canvas));
    const ctx = canvas.getContext('2d')!;
    ctx.save();
    ctx.scale(pixelsWide / width, pixelsHigh / height);
    ctx.clearRect(0, 0, width, height);
    const more = this.#draw({
      ctx,
      width,
      height,
      ratio,
      ...style,
      now: performance.now(),
      reducedMotion: game.surroundings.calm,
      revision: this.#revision,
    });
    ctx.restore();
    if (more && !game.animating && game.presence.visible) this.#request = requestAnimationFrame(this.#paint);
  };

  #readStyle(canvas: HTMLCanvasElement): { colors: Colors<Name>; font: string } {
    this.#revision++;
    const probes = canvas.parentElement!.querySelectorAll('i');
    const colors = Object.fromEntries(this.#names.map((name, i) => [name, getComputedStyle(probes[i]).color]));
    return { colors: colors as Colors<Name>, font: getComputedStyle(canvas).fontFamily };
  }
}
