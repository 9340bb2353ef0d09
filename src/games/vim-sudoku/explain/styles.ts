import { css } from 'lit';

/* Nothing is told by colour alone: areas are shaded or striped, cells lettered, and arrows solid or dashed. */
export const teachingStyles = css`
  .cell.region {
    --tint: var(--_star);
    --depth: 14%;
  }
  .cell.striped {
    background-image: repeating-linear-gradient(
      135deg,
      color-mix(in srgb, var(--_accent) 22%, transparent) 0 2px,
      transparent 2px 7px
    );
  }
  /* The cursor must neither be taken for a part of the pattern nor hide one. */
  .sheet:has(.drawing) .cell.active:not(.editing, .invalid-move, .pattern, .lettered) {
    outline: none;
  }
  .sheet:has(.drawing) .cell.active:not(.editing)::before {
    content: '';
    position: absolute;
    inset: 2px;
    border: 1px dotted var(--_text);
  }
  .cell.pattern:not(.editing, .invalid-move) {
    outline: 2px solid var(--_warning);
    outline-offset: -1px;
  }
  .letter-0 {
    --ink: var(--_accent);
  }
  .letter-1 {
    --ink: var(--_special);
  }
  .letter-2 {
    --ink: var(--_success);
  }
  .cell.lettered {
    --tint: var(--ink);
    --depth: 20%;
  }
  .cell.lettered:not(.editing, .invalid-move) {
    outline: 2px solid var(--ink);
    outline-offset: -1px;
  }
  .cell.witness span {
    color: var(--_warning);
    text-decoration: underline 2px;
    text-underline-offset: 0.12em;
  }
  .cell.answer span {
    color: var(--_success);
    font-weight: 700;
  }
  .lent small {
    font-style: italic;
  }
  .cell small:is(.on, .off) {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    border-radius: 50%;
    font-style: normal;
    font-weight: 800;
  }
  .cell small.on {
    background: var(--_success);
    color: var(--_on-accent);
    forced-color-adjust: none;
  }
  .cell small.off {
    outline: 1px solid var(--_text);
    outline-offset: -1px;
  }
  .cell small.struck:not(.earlier) {
    z-index: 1;
    padding: 0 0.2em;
    border-radius: 3px;
    background: var(--_danger);
    color: var(--_on-accent);
    font-style: normal;
    text-decoration-thickness: 1px;
    forced-color-adjust: none;
  }
  .drawing {
    grid-area: 2 / 2;
    z-index: 1;
    width: calc(100% - 4px);
    height: calc(100% - 4px);
    margin: 2px;
    overflow: visible;
    pointer-events: none;
  }
  .arrow {
    color: var(--_warning);
  }
  .arrow.weak {
    color: var(--_accent);
  }
  .arrow.passed {
    opacity: 0.35;
  }
  .arrow path,
  .group,
  .ring {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.6;
  }
  .arrow.weak path {
    stroke-width: 0.5;
    stroke-dasharray: 1.1 0.9;
  }
  /* It keeps an arrow clear of the digits that it crosses. */
  .drawing .arrow .casing {
    stroke: var(--_cell);
    stroke-width: 1.2;
    stroke-dasharray: none;
    opacity: 0.75;
  }
  .arrow polygon {
    fill: currentColor;
  }
  .group {
    stroke-width: 0.25;
  }
  .ring {
    color: var(--_success);
  }
  .letter circle {
    fill: var(--ink);
  }
  .letter text {
    fill: var(--_on-accent);
    font-size: 3.5px;
    font-weight: 800;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .message.telling {
    gap: 4px;
    font-size: 14px;
    text-align: left;
  }
  .told {
    display: flex;
    align-items: center;
    gap: 10px;
    padding-right: 32px;
    color: var(--_warning);
  }
  .pips {
    display: flex;
    flex: none;
    gap: 4px;
  }
  .pips i {
    width: 7px;
    height: 7px;
    border: 1px solid;
    border-radius: 50%;
  }
  .pips .reached {
    background: currentColor;
  }
  .link-key,
  .advice {
    color: var(--_muted);
    font-size: 12px;
  }
  .link-key span {
    display: inline-block;
    margin-right: 10px;
  }
  .link-key svg {
    width: 26px;
    margin: 0 4px 1px 0;
  }
  .talk .fold {
    position: absolute;
    top: -6px;
    right: 0;
  }
  @container (aspect-ratio > 1.05) and (height > 480px) {
    .message.telling {
      font-size: 15px;
    }
    .talk .fold {
      display: none;
    }
  }
`;
