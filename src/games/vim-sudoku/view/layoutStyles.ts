import { css } from 'lit';

export const layoutStyles = css`
  :host {
    --_height: min(100cqw + 280px, 660px);
  }
  .desk {
    display: grid;
    height: 100%;
    grid-template: 'paper' minmax(0, 1fr) 'message' 42px 'pad' auto 'line' auto / minmax(0, 1fr);
  }
  .paper {
    grid-area: paper;
    container-type: size;
    display: grid;
    place-content: start center;
    margin: 4px 10px 0 2px;
  }
  .talk {
    grid-area: message;
    display: flex;
    flex-direction: column;
    justify-content: center;
    min-height: 0;
  }
  .message {
    display: grid;
    align-content: center;
    align-content: safe center;
    min-height: 0;
    margin: 0;
    padding: 2px 12px;
    overflow: auto;
    font-size: 13px;
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }
  .message.bad {
    color: var(--_danger);
  }
  .message.idle {
    color: var(--_muted);
  }
  .pad {
    grid-area: pad;
    display: grid;
    grid-template-columns: 3fr 4fr;
    gap: 8px;
    width: min(100%, 480px);
    margin: 0 auto;
    padding: 0 8px 8px;
  }
  .digits,
  .tools {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 4px;
  }
  .tools {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  .pad button {
    position: relative;
    min-width: 0;
    padding: 0;
  }
  .digits button {
    color: var(--_entry);
    font-size: 22px;
  }
  .digits.noting button {
    font-size: 15px;
    font-style: italic;
  }
  .digits button.done {
    background: none;
    color: var(--_muted);
  }
  .digits small {
    position: absolute;
    right: 5px;
    top: 3px;
    color: var(--_muted);
    font-size: 10px;
    font-style: normal;
    font-weight: 400;
  }
  .tools button {
    flex-direction: column;
    gap: 1px;
    border-color: transparent;
    font-size: 10px;
    font-weight: 500;
    letter-spacing: -0.02em;
    line-height: 1;
  }
  .chooser button:nth-last-child(4),
  .chooser button:nth-last-child(4) ~ button {
    flex: auto;
  }
  .note:empty {
    display: none;
  }
  .waiting .desk {
    grid-template: 'paper' 1fr / 1fr;
    overflow: hidden;
  }
  .waiting .desk .paper {
    align-content: center;
  }
  .waiting .desk .sheet {
    rotate: -9deg;
    scale: 1.7;
  }
  .waiting .desk > :not(.paper),
  .waiting .ruler {
    display: none;
  }
  @container (aspect-ratio > 1.05) {
    .desk {
      grid-template: 'paper message' minmax(0, 1fr) 'paper pad' auto 'line line' auto / minmax(0, 1fr) min(56%, 360px);
    }
    .paper {
      align-content: center;
      margin-bottom: 10px;
    }
  }
  @container (aspect-ratio > 1.05) and (height > 480px) {
    .desk {
      grid-template-columns: minmax(0, 1fr) clamp(230px, 33%, 300px);
    }
    .paper {
      margin: 10px 10px 20px;
    }
    .message {
      padding: 8px 22px 8px 6px;
      font-size: 15px;
    }
    .pad {
      grid-template-columns: 1fr;
      gap: 14px;
      padding: 0 22px 20px 6px;
    }
    .digits button {
      height: min(10cqh, 72px);
      font-size: 28px;
    }
    .tools button {
      height: min(8cqh, 56px);
      gap: 4px;
      font-size: 12px;
    }
  }
  /* Room for the message on one side of the board and the pad on the other. */
  @container (aspect-ratio > 1.9) and (height > 480px) {
    .desk {
      grid-template: 'message paper pad' minmax(0, 1fr) 'line line line' auto / 1fr 100cqh 1fr;
    }
    .talk {
      justify-self: end;
      width: min(100%, 330px);
      padding-left: 16px;
    }
    .pad {
      width: min(100%, 310px);
      margin: auto auto auto 10px;
    }
    .digits button {
      height: min(12cqh, 72px);
    }
  }
  @container (width < 600px) {
    [part~='stat-level'] {
      display: none;
    }
  }
  @container (width < 320px) {
    .pad {
      gap: 2px;
      padding: 0 2px 8px;
    }
    .digits,
    .tools {
      column-gap: 1px;
    }
  }
  @container (width < 420px) {
    .frame:not(.started) [part~='stat-hints'],
    [part~='stat-keystrokes'] {
      display: none;
    }
  }
`;
