import { css, unsafeCSS } from 'lit';
import { MAPLE, PLACE_PALETTES } from './places.js';

/** A host's `--arcade-*` colours hold in every chapter. */
function placeRules([chapter, palette]: [string, Record<string, readonly string[]>]): string {
  const declare = (theme: number) =>
    Object.entries(palette)
      .map(([name, colors]) => `--_${name}:var(--arcade-${name},${colors[theme]})`)
      .join(';');
  return `.place-${chapter}{${declare(0)}}.light .place-${chapter}{${declare(1)}}`;
}

export const laterStyles = css`
  ${unsafeCSS(Object.entries(PLACE_PALETTES).map(placeRules).join(''))}
  /* At the shrine they are maples, so that no green block can be taken for tall grass. */
  .place-2 .hedges {
    --_hedge: var(--arcade-hedge, ${unsafeCSS(MAPLE)});
  }
  .levels,
  .guide {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(23cqw, 140px), 1fr));
    gap: 8px;
    width: 100%;
    padding: 0;
  }
  .levels button {
    flex-direction: column;
    gap: 2px;
    padding: 8px 2px;
    background: var(--_background);
  }
  .levels b {
    font-size: 20px;
  }
  .levels small {
    flex: 1;
    font-size: 12px;
  }
  .levels .stars {
    gap: 0;
  }
  .levels .glyph {
    width: 18px;
    height: 18px;
    animation: none;
  }
  .guide {
    grid-template-columns: repeat(auto-fit, minmax(min(34cqw, 140px), 1fr));
    list-style: none;
    color: var(--_muted);
    font-size: 13px;
  }
  .guide b {
    display: block;
    color: var(--_text);
  }
  .things {
    grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
    text-align: left;
  }
  .things li {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .things .swatch {
    width: 44px;
  }
  .map {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    width: min(100%, 78cqh);
  }
  .map button {
    flex-direction: column;
    justify-content: start;
    gap: 2px;
    padding: 0 0 6px;
    border: 0;
    border-bottom: 3px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--_muted);
  }
  .map button[aria-pressed='true'] {
    border-color: var(--_accent);
    box-shadow: none;
    background: none;
    color: var(--_text);
  }
  .map small {
    padding: 0 2px;
    font-size: 12px;
  }
  .map .glyph {
    width: 16px;
    height: 16px;
  }
  .land {
    width: 100%;
    margin-bottom: 4px;
    overflow: hidden;
    background: linear-gradient(var(--_sky), var(--_horizon) 70%);
  }
  .map :first-child > .land {
    border-radius: 12px 0 0 12px;
  }
  .map :last-child > .land {
    border-radius: 0 12px 12px 0;
  }
  .shut .land {
    filter: saturate(0.35) brightness(0.7);
  }
  .earned {
    display: flex;
    align-items: center;
  }
  .earned .stars {
    flex-wrap: nowrap;
    width: auto;
  }
  .earned:has(.carrot) .glyph,
  .earned .carrot {
    width: clamp(13px, 4.2cqw, 18px);
    height: 18px;
  }
  .carrot {
    flex: none;
    width: 36px;
  }
  .carrot-0 path {
    fill: none;
    stroke: var(--_muted);
    stroke-width: 2;
  }
  .carrot-2 {
    --_carrot: var(--_guard-blinking);
  }
  .cleared .stars {
    width: auto;
  }
  .guide.later {
    grid-template-columns: repeat(auto-fit, minmax(min(34cqw, 180px), 1fr));
  }
  .gone.fallen {
    scale: 0.4;
    rotate: 25deg;
    transition:
      opacity 0.4s,
      scale 0.4s,
      rotate 0.4s;
  }
`;
