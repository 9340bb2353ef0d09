import { html, type TemplateResult } from 'lit';
import { kebab } from '../../../core/options.js';
import type { GameTypes } from '../../../core/types.js';
import type { Shell } from '../../game.js';
import { onAbort, windowOf, type Part } from '../../kernel/page/host.js';
import { SHELL_PALETTE, type Palette } from '../styles/theme.js';
import { magnificationOf, watchMagnification } from './magnification.js';

export type Colors<Name extends string> = Readonly<Record<Name | keyof typeof SHELL_PALETTE, string>>;

/** What a drawing gets. The context is cleared, and scaled so that a unit is a CSS pixel. */
export interface Frame<Name extends string> {
  ctx: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** Device pixels in a CSS pixel, with any scaling by the page. */
  ratio: number;
  /** As the page's custom properties have them now, each as `rgb(…)` or the like. */
  colors: Colors<Name>;
  /** A font family. */
  font: string;
  /** Real time in milliseconds, for effects. */
  now: number;
  /** The visitor asks for reduced motion, so decoration stops. */
  reducedMotion: boolean;
  /** Changes with the size, the ratio or a colour, and after lost pixels: the time to drop anything cached. */
  revision: number;
  /** Makes a canvas to cache art in. If the browser discards its pixels, there is a new revision. */
  createCanvas(): HTMLCanvasElement;
}

/** Draws one frame. Returning `true` asks for another, which it gets while the game can be seen. */
export type Draw<Name extends string> = (frame: Frame<Name>) => boolean | void;

type CanvasModel = Pick<Shell<GameTypes>, 'host' | 'page' | 'preferences' | 'surroundings'> & {
  clock: { readonly animating: boolean };
};

/** A sharp, themed canvas that fills its positioned parent, and is drawn after each render of its host. */
export class GameCanvas<Name extends string> implements Part {
  readonly #game: CanvasModel;
  readonly #names: string[];
  readonly #draw: Draw<Name>;
  /**
   * Empty elements that each wear one colour. They resolve it for the canvas, and their transitions are the only
   * notice that a page has changed a custom property.
   */
  readonly #probes: TemplateResult[];
  #canvas?: HTMLCanvasElement | null;
  #observer?: ResizeObserver;
  #width = 0;
  #height = 0;
  #magnification = 1;
  #style?: { colors: Colors<Name>; font: string };
  #light?: boolean;
  #revision = 0;
  #request = 0;

  constructor(game: CanvasModel, palette: Palette<Name>, draw: Draw<Name>) {
    this.#game = game;
    this.#names = Object.keys({ ...SHELL_PALETTE, ...palette });
    this.#draw = draw;
    this.#probes = this.#names.map((name) => html`<i .style=${`color:var(--_${kebab(name)})`}></i>`);
    game.page.parts.add(this);
  }

  /** `pointer` hears the pointer events, as `Gestures` does. */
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
      <canvas @contextrestored=${this.#restyle}></canvas>${this.#probes}
    </div>`;
  }

  readonly #restyle = (): void => {
    this.#style = undefined;
    this.#game.host.requestUpdate();
  };

  readonly #createCanvas = (): HTMLCanvasElement => {
    const canvas = document.createElement('canvas');
    canvas.addEventListener('contextrestored', this.#restyle);
    return canvas;
  };

  readonly #checkMagnification = (): void => {
    const before = this.#magnification;
    if (this.#canvas) this.#magnification = magnificationOf(this.#canvas);
    if (this.#magnification !== before) this.#restyle();
  };

  hostConnected(signal: AbortSignal): void {
    const observer = new (windowOf(this.#game.host).ResizeObserver)(([{ contentRect }]) => {
      this.#width = contentRect.width;
      this.#height = contentRect.height;
      this.#style = undefined;
      this.#checkMagnification();
      this.#paint();
    });
    this.#observer = observer;
    this.#watchRatio(signal);
    watchMagnification(this.#game.host, signal, this.#checkMagnification);
    onAbort(signal, () => {
      observer.disconnect();
      cancelAnimationFrame(this.#request);
      this.#canvas = undefined;
      this.#observer = undefined;
    });
  }

  #watchRatio(signal: AbortSignal): void {
    const view = windowOf(this.#game.host);
    const media = view.matchMedia(`(resolution:${view.devicePixelRatio}dppx)`);
    media.addEventListener('change', () => this.#watchRatio(signal), { signal, once: true });
    this.#restyle();
  }

  hostUpdated(): void {
    const { host, preferences } = this.#game;
    if (this.#observer && !this.#canvas?.isConnected) {
      this.#observer.disconnect();
      this.#canvas = host.shadowRoot?.querySelector<HTMLCanvasElement>('.canvas canvas');
      if (this.#canvas) this.#observer.observe(this.#canvas.parentElement!);
    }
    if (this.#light !== preferences.light) this.#style = undefined;
    this.#light = preferences.light;
    this.#paint();
  }

  readonly #paint = (): void => {
    cancelAnimationFrame(this.#request);
    const canvas = this.#canvas;
    const game = this.#game;
    const width = this.#width;
    const height = this.#height;
    if (!canvas || !width || !height) return;
    const ratio = windowOf(canvas).devicePixelRatio * this.#magnification;
    const pixelsWide = Math.round(width * ratio);
    const pixelsHigh = Math.round(height * ratio);
    if (canvas.width !== pixelsWide || canvas.height !== pixelsHigh) {
      canvas.width = pixelsWide;
      canvas.height = pixelsHigh;
      this.#style = undefined;
    }
    this.#style ??= this.#readStyle(canvas);
    const ctx = canvas.getContext('2d')!;
    ctx.save();
    ctx.scale(pixelsWide / width, pixelsHigh / height);
    ctx.clearRect(0, 0, width, height);
    const { reducedMotion } = game.surroundings;
    const now = performance.now();
    const caching = { revision: this.#revision, createCanvas: this.#createCanvas };
    const frame = { ctx, width, height, ratio, ...this.#style, now, reducedMotion, ...caching };
    const wantsAnother = this.#draw(frame);
    ctx.restore();
    if (wantsAnother && !game.clock.animating && game.page.visible) {
      this.#request = requestAnimationFrame(this.#paint);
    }
  };

  #readStyle(canvas: HTMLCanvasElement): { colors: Colors<Name>; font: string } {
    this.#revision++;
    const probes = canvas.parentElement!.querySelectorAll('i');
    const colors = Object.fromEntries(this.#names.map((name, i) => [name, getComputedStyle(probes[i]).color]));
    return { colors: colors as Colors<Name>, font: getComputedStyle(canvas).fontFamily };
  }
}
