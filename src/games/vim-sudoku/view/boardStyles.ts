import { css } from 'lit';

/* Each state has a shape as well as a colour: a ring, an underline, a strike. */
export const boardStyles = css`
  .sheet {
    display: grid;
    grid-template: 14px minmax(0, 1fr) / 14px minmax(0, 1fr);
    width: 100cqmin;
    height: 100cqmin;
  }
  .ruler {
    display: grid;
    place-items: center;
    color: var(--_muted);
    font: 10px/1 var(--_mono);
  }
  .across {
    grid-area: 1 / 2;
    grid-template-columns: repeat(9, 1fr);
  }
  .down {
    grid-area: 2 / 1;
  }
  .here {
    color: var(--_warning);
    font-weight: 700;
  }
  .board {
    grid-area: 2 / 2;
    display: grid;
    grid-template-rows: repeat(9, minmax(0, 1fr));
    overflow: hidden;
    border: 2px solid var(--_box-line);
    border-radius: 8px;
  }
  [role='row'] {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(9, minmax(0, 1fr));
  }
  [role='row'] + * {
    border-top: 1px solid var(--_grid-line);
  }
  .cell + .cell {
    border-left: 1px solid var(--_grid-line);
  }
  [role='row']:nth-child(3n + 4) {
    border-top: 2px solid var(--_box-line);
  }
  .cell:nth-child(3n + 4) {
    border-left: 2px solid var(--_box-line);
  }
  .cell {
    --tint: var(--_accent);
    --depth: 0%;
    position: relative;
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    place-items: center;
    background: var(--_cell);
    background: color-mix(in srgb, var(--tint) var(--depth), var(--_cell));
    color: var(--_entry);
    font-size: 6.2cqmin;
    line-height: 1;
    cursor: pointer;
    transition: background 0.1s;
  }
  .cell span {
    grid-area: 1 / 1 / 4 / 4;
  }
  .cell small {
    color: var(--_text);
    font-size: max(9px, 2.6cqmin);
  }
  .cell .lit {
    color: var(--_warning);
    font-weight: 800;
  }
  .given {
    color: var(--_given);
    font-weight: 700;
  }
  .user-entered span {
    animation: land 0.18s ease-out;
  }
  .cell.peer {
    --depth: 9%;
  }
  .cell.same {
    --depth: 24%;
  }
  .cell.found {
    --tint: var(--_star);
  }
  .cell.found,
  .cell.selected {
    --depth: 18%;
    outline: 1px dashed var(--tint);
    outline-offset: -3px;
  }
  .cell.selected {
    --tint: var(--_special);
  }
  .cell.clash span {
    color: var(--_danger);
    text-decoration-line: underline;
    text-decoration-style: wavy;
    text-decoration-thickness: 1px;
    text-underline-offset: 0.12em;
  }
  .cell.active {
    outline: 3px solid var(--_accent);
    outline-offset: -3px;
  }
  .cell.invalid-move,
  .cell.hint-flash-error,
  .cell.hint-flash-correct {
    --tint: var(--_danger);
    --depth: 30%;
    outline: 3px solid var(--tint);
    outline-offset: -3px;
  }
  .cell.invalid-move {
    animation: shake 0.25s;
  }
  .completed::after,
  .game-won .cell::after {
    content: '';
    position: absolute;
    inset: 0;
    background: var(--_success);
    opacity: 0;
    animation: wave 0.45s calc(var(--far) * 45ms);
  }
  @media (forced-colors: active) {
    .cell.active {
      outline-color: Highlight;
    }
  }
  @keyframes land {
    from {
      scale: 1.5;
    }
    60% {
      scale: 0.92;
    }
  }
  @keyframes shake {
    25% {
      translate: -3px;
    }
    75% {
      translate: 3px;
    }
  }
  @keyframes wave {
    40% {
      opacity: 0.45;
    }
  }
`;
