import { css, html } from 'arcade-elements/kit';

export const BIRD = html`<svg class="bird" viewBox="0 0 40 40" aria-hidden="true">
  <path d="M18 30v7m5-7v7" stroke="#ff9e64" stroke-width="1.6" stroke-linecap="round" />
  <path d="M1 13l12 5c4-1 7-3 8-7a6 6 0 0 1 12 2c1 11-4 18-13 18-5 0-8-3-9-8z" fill="#ffc777" />
  <path d="M12 20c5-2 9-3 13-1-1 7-8 9-13 1z" fill="#d98a3d" />
  <path d="M32 10l7 3-6 2z" fill="#ff9e64" />
  <circle cx="28.5" cy="11" r="1.4" fill="#16161e" />
</svg>`;

export const styles = css`
  .board {
    background: radial-gradient(circle at 30% 20%, #ffffff1f, transparent 70%), var(--arcade-water, #1d4e6e);
  }
  .pond {
    --cell: calc(min(94cqw, 90cqh) / var(--size));
    position: relative;
    display: grid;
    grid: repeat(var(--size), var(--cell)) / repeat(var(--size), var(--cell));
  }
  .cell {
    display: grid;
    place-items: center;
    min-width: 0;
    min-height: 0;
    margin: 8%;
    padding: 0;
    border: 0;
    border-radius: 52% 48% 45% 55% / 48% 56% 44% 52%;
    font-size: calc(var(--cell) * 0.4);
    font-weight: 800;
  }
  .cell:nth-child(3n) {
    border-radius: 44% 56% 54% 46% / 56% 46% 54% 44%;
  }
  .stone {
    background: linear-gradient(160deg, #d5dbee, #98a2c4);
    box-shadow:
      0 4px 0 #5d6688,
      0 5px 0 4px #ffffff21;
    color: #1a1b26;
  }
  button.stone {
    background: linear-gradient(160deg, #e6f7c8, #9ece6a);
    outline: 3px dashed #e6f7c8;
    outline-offset: 2px;
  }
  .here {
    background: linear-gradient(160deg, #fff, #ffe3b3);
  }
  .sunk {
    background: repeating-radial-gradient(transparent 0 22%, #ffffff12 24% 27%);
  }
  .bird {
    position: absolute;
    width: calc(var(--cell) * 0.62);
    translate: calc(var(--cell) * (var(--col) - 0.1)) calc(var(--cell) * (var(--row) - 0.24));
    filter: drop-shadow(0 0 1px #16161e);
    transition: translate 0.25s ease-out;
    pointer-events: none;
  }
`;
