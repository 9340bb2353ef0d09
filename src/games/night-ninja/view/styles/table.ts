import { css } from 'lit';

export const table = css`
  :host {
    --_height: clamp(560px, 100cqw + 210px, 640px);
  }
  .table {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto auto / minmax(0, 1fr);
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
  .aim {
    margin: 0;
    font-size: 13px;
    line-height: 1.2;
    white-space: pre-line;
    text-align: center;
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
  .six button {
    font-size: 11px;
  }
  .table .tools .urged {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  @container (aspect-ratio > 1.2) {
    .table {
      grid-template: minmax(0, 1fr) auto auto auto auto / minmax(0, 100cqh) clamp(160px, 28cqw, 290px);
      justify-content: center;
      gap: 10px 3cqw;
      padding: 3cqh;
    }
    .table .board {
      grid-area: 1 / 1 / 6;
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
    .aim {
      grid-area: 2 / 2;
      text-align: left;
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
    .tools:not(.six) .wait {
      flex-basis: 60%;
    }
  }
  /* A phone on its side has no height for two rows of tools. */
  @container (width > 540px) and (height < 380px) {
    .table {
      grid-template-columns: minmax(0, 100cqh) 264px;
      row-gap: 6px;
    }
    .table .tools button[type] {
      flex-basis: 0;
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
