import { css } from 'lit';
import { paletteStyles } from '../../../shell/theme.js';
import { PALETTE } from './palette.js';

const art = css`
  .art {
    display: block;
    fill: none;
    stroke: var(--_ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }
  .board > .art {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .beams {
    filter: drop-shadow(0 0 4px color-mix(in srgb, var(--_carrot) 70%, transparent));
  }
  .beam {
    animation: beam 0.18s ease-out;
  }
  .piece {
    transition: transform 0.14s ease-out;
  }
  .here,
  .gone {
    transition: opacity 0.3s;
  }
  .gone {
    opacity: 0;
  }
  .hop {
    animation: hop 0.22s;
  }
  .up,
  .down {
    animation: bump 0.2s;
    --_by: 0 4px;
  }
  .left,
  .right,
  .startled {
    animation: bump 0.2s;
    --_by: 4px 0;
  }
  .startled {
    animation-iteration-count: 2;
  }
  .pop {
    animation: grow 0.3s;
  }
  @keyframes beam {
    from {
      opacity: 0;
    }
  }
  @keyframes grow {
    50% {
      scale: 1.3;
    }
  }
  @keyframes hop {
    35% {
      transform: translateY(-6px) scale(0.94, 1.08);
    }
    75% {
      transform: translateY(2px) scale(1.1, 0.88);
    }
  }
  @keyframes bump {
    40% {
      translate: var(--_by);
    }
  }
`;

const table = css`
  :host {
    --_height: clamp(560px, 100cqw + 210px, 640px);
  }
  .table {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 6px;
    height: 100%;
    padding: 8px;
  }
  .table .board {
    position: relative;
    cursor: pointer;
  }
  .brief {
    display: grid;
    align-content: start;
    height: 60px;
    overflow: hidden;
    overflow-wrap: anywhere;
    color: var(--_muted);
    font-size: 13px;
    line-height: 1.3;
    text-align: center;
  }
  .brief b {
    color: var(--_text);
    font-size: 17px;
  }
  .aside {
    display: none;
  }
  .bad span,
  .risky {
    color: var(--_danger);
    font-weight: 600;
  }
  .legend,
  .legend span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px 6px;
    margin: 0 4px;
  }
  .legend {
    flex-wrap: wrap;
  }
  .swatch {
    flex: none;
    width: 20px;
    border-radius: 20%;
    background: var(--_ground);
  }
  .tools {
    display: flex;
    gap: 4px;
  }
  .tools button {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    height: 54px;
    padding: 0;
    font-size: 12px;
  }
  .tools .urged {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  @container (aspect-ratio > 1.2) {
    .table {
      grid-template: minmax(0, 1fr) auto auto auto / minmax(0, 100cqh) clamp(160px, 28cqw, 240px);
      justify-content: center;
      gap: 10px 3cqw;
      padding: 3cqh;
    }
    .table .board {
      grid-area: 1 / 1 / 5;
    }
    .brief {
      height: auto;
      gap: 6px;
      font-size: clamp(13px, 3cqh, 16px);
      text-align: left;
    }
    .brief b {
      font-size: 1.4em;
    }
    .legend {
      justify-content: start;
      margin: 0;
    }
    .tools {
      flex-wrap: wrap;
    }
    .tools button {
      flex-basis: 30%;
    }
    .tools .wait {
      flex-basis: 60%;
    }
  }
  @container (aspect-ratio > 1.2) and (height > 440px) {
    .aside {
      display: block;
    }
    .aside .keys {
      display: grid;
      justify-content: start;
    }
  }
`;

const screens = css`
  .panorama {
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: linear-gradient(var(--_sky), var(--_horizon) 40%);
  }
  .panorama > .art {
    height: 42%;
  }
  .waiting .overlay {
    background: none;
  }
  .waiting .card:not(.wide) {
    align-self: end;
  }
  .links {
    width: 100%;
  }
  .links button {
    flex: 28%;
  }
  .cleared {
    width: 280px;
    animation: beam 0.25s 0.25s backwards;
  }
  .vignette {
    width: 100%;
    max-height: 26cqh;
    border-radius: 12px;
    background: linear-gradient(var(--_sky), var(--_horizon) 78%, var(--_ground) 0);
  }
  .tale {
    min-height: 4.2em;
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
  @container (aspect-ratio > 1.1) {
    .panorama {
      background: linear-gradient(var(--_sky), var(--_horizon) 70%);
    }
    .panorama > .art {
      left: 47%;
      width: 51%;
      height: 100%;
    }
    .waiting .overlay .card:not(.wide) {
      flex-direction: column;
      align-items: center;
      place-self: center start;
      gap: clamp(4px, 2cqh, 14px);
      width: clamp(300px, 42cqw, 400px);
      margin-left: 2cqw;
    }
    .waiting .split .half {
      display: contents;
    }
  }
`;

export const styles = [paletteStyles(PALETTE), art, table, screens];
