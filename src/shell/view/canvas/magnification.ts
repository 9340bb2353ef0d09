import { clamp } from '../../../core/math.js';
import { onAbort, windowOf } from '../../kernel/page/host.js';

/** It is rounded up to steps of this size, so that an animated zoom does not draw all the art again on every frame. */
const STEP = 0.25;
/** Allows for layout's rounding. */
const TOLERANCE = 0.02;
/** Beyond this, a canvas would take too much memory. */
const MAX_MAGNIFICATION = 4;

/** How many times larger than its layout an element is shown, as under an ancestor's `transform: scale()`. */
export function magnificationOf(element: HTMLElement): number {
  const scale = element.getBoundingClientRect().width / (element.offsetWidth || 1);
  return clamp(Math.ceil((scale - TOLERANCE) / STEP) * STEP, 1, MAX_MAGNIFICATION);
}

const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;

/** No observer reports a transform, so this calls `check` after all that commonly changes one. */
export function watchMagnification(host: HTMLElement, signal: AbortSignal, check: () => void): void {
  const observer = new MutationObserver(check);
  for (let element: Element | undefined = host; element; element = parentOf(element)) {
    observer.observe(element, { attributeFilter: ['style', 'class'] });
  }
  onAbort(signal, () => observer.disconnect());
  for (const type of ['resize', 'transitionend', 'animationend']) {
    windowOf(host).addEventListener(type, check, { signal });
  }
}
