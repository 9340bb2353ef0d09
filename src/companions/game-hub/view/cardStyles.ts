import { css } from 'lit';

/* A card is a row with its picture at the side, or where it has the height, a poster with its picture on top. */
export const cardStyles = css`
  ul {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(76px, 1fr);
    gap: 8px;
    margin: 0;
    padding: 10px;
    overflow: auto;
    list-style: none;
  }
  li {
    container: card / size;
  }
  button.tile {
    flex-direction: row-reverse;
    align-items: stretch;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: 0;
    overflow: hidden;
    border-radius: 12px;
    font-weight: 400;
    text-align: left;
  }
  button.tile:enabled:active {
    scale: 0.99;
  }
  .art {
    --_tint: var(--_accent);
    position: relative;
    flex: 0 0 min(30cqw, 120cqh);
    overflow: hidden;
  }
  .art.easy {
    --_tint: var(--_success);
  }
  .art.hard {
    --_tint: var(--_danger);
  }
  .art.diabolical {
    --_tint: var(--_special);
  }
  .scene {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    gap: 3px;
    min-width: 0;
    padding: 4px 10px 4px 12px;
  }
  .words b,
  .about {
    flex: none;
    min-height: 1.3em;
    overflow: hidden;
    line-height: 1.3;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .words b {
    font-size: 16px;
  }
  .about {
    color: var(--_muted);
    font-size: 13px;
  }
  .done .about {
    color: inherit;
    font-weight: 600;
    white-space: normal;
  }
  .foot,
  .streak,
  .state,
  .stars {
    display: flex;
    align-items: center;
    gap: 3px;
    font-size: 12px;
    font-weight: 600;
  }
  .foot {
    min-height: 26px;
  }
  .streak {
    color: var(--_warning);
  }
  .streak .glyph,
  .state .glyph {
    width: 14px;
    height: 14px;
  }
  .streak .glyph,
  .star.on {
    fill: var(--_star);
  }
  .star {
    color: var(--_muted);
    stroke-width: 1.2;
  }
  .star.on {
    color: var(--_warning);
  }
  .stars,
  .cue {
    margin-left: auto;
  }
  .cue,
  .state {
    padding: 5px 12px;
    border: 1px solid;
    border-radius: 20px;
    color: var(--_accent);
    font-size: 13px;
  }
  .next .cue {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .state {
    position: absolute;
    bottom: 4px;
    left: 4px;
    padding: 2px 7px;
    border-color: transparent;
    background: var(--_surface);
    font-size: 11px;
  }
  .begun .state {
    color: var(--_warning);
  }
  .tile.done .state {
    color: var(--_success);
  }
  .state .glyph {
    stroke-width: 3.5;
  }
  @container hub (min-width: 560px) {
    ul {
      grid-template-columns: repeat(var(--_middling), minmax(0, 1fr));
      gap: 14px;
      padding: 14px;
    }
  }
  @container hub (min-width: 820px) {
    ul {
      grid-template-columns: repeat(var(--_wide), minmax(0, 1fr));
    }
  }
  @container card (max-aspect-ratio: 8/5) {
    button.tile {
      flex-direction: column-reverse;
    }
    .art {
      flex: 1;
    }
    .words {
      flex: none;
    }
  }
  @container card (min-height: 260px) {
    .words {
      gap: 6px;
      padding: 14px;
    }
    .words b {
      font-size: clamp(15px, 8cqw, 22px);
    }
    .about,
    .foot,
    .streak {
      font-size: 14px;
    }
    .foot {
      flex-wrap: wrap;
      min-height: 38px;
    }
    .done .about {
      font-size: 16px;
    }
    .cue {
      padding: 9px 20px;
      font-size: 15px;
    }
    .state {
      inset: 10px auto auto 10px;
      padding: 4px 10px;
      font-size: 13px;
    }
  }
`;
