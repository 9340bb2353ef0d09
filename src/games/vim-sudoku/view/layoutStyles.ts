import { css } from 'lit';

export const layoutStyles = css`
  :host {
    --_height: min(100cqw + 280px, 660px);
  }
  .desk {
    display: grid;
    height: 100%;
    grid-template: 'paper' minmax(0, 1fr) 'message' auto 'pad' auto 'line' auto / minmax(0, 1fr);
  }
  .paper {
    grid-area: paper;
    container-type: size;
    display: grid;
    /* The board stays put when the message under it grows. */
    place-content: start center;
    margin: 4px 10px 0 2px;
  }
  .talk {
    grid-area: message;
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 0;
  }
  .answers {
    display: grid;
    flex: none;
    gap: 4px;
    padding: 4px 8px 4px 0;
  }
  .answers button {
    min-width: 44px;
    padding: 0 12px;
    font-size: 14px;
  }
  .message {
    display: grid;
    align-content: center;
    align-content: safe center;
    min-height: 42px;
    max-height: 24cqh;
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
    grid-template-columns: 1fr 1fr;
    gap: 10px;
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
    line-height: 1;
  }
  textarea {
    width: 100%;
    padding: 8px;
    border: 1px solid var(--_border);
    border-radius: 10px;
    background: var(--_background);
    color: inherit;
    font: 16px/1.2 var(--_mono);
    resize: none;
    -webkit-user-select: text;
    user-select: text;
  }
  .chooser button:nth-last-child(4),
  .chooser button:nth-last-child(4) ~ button {
    flex: auto;
  }
  .note:empty {
    display: none;
  }
  .settings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: 0 12px;
    width: 100%;
  }
  /* Each is drawn as a switch, whose knob is on the right when it is on. */
  .row.settings button[aria-pressed] {
    justify-content: start;
    gap: 10px;
    padding: 0;
    border: 0;
    box-shadow: none;
    color: inherit;
    font-weight: 400;
    text-align: left;
  }
  .settings button::before {
    content: '';
    flex: none;
    width: 34px;
    height: 20px;
    border-radius: 10px;
    background: radial-gradient(circle at var(--_knob, 10px), var(--_surface) 7px, var(--_track, var(--_muted)) 8px);
    forced-color-adjust: none;
  }
  .settings [aria-pressed='true'] {
    --_knob: 24px;
    --_track: var(--_accent);
  }
  .tips {
    padding: 0;
    list-style: none;
    font: 12px/1.5 var(--_mono);
    text-align: left;
  }
  .waiting .desk {
    grid-template: 'paper' 1fr / 1fr;
    overflow: hidden;
  }
  .waiting .paper {
    align-content: center;
  }
  .waiting .sheet {
    rotate: -9deg;
    scale: 1.7;
  }
  .waiting .desk > :not(.paper),
  .waiting .ruler {
    display: none;
  }
  @container (aspect-ratio > 1.05) {
    .desk {
      grid-template: 'paper message' minmax(0, 1fr) 'paper pad' auto 'line line' auto / minmax(0, 1fr) min(50%, 330px);
    }
    .paper {
      align-content: center;
      margin-bottom: 10px;
    }
    .talk {
      flex-direction: column;
    }
    .answers {
      display: flex;
    }
    .message {
      max-height: none;
    }
  }
  @container (aspect-ratio > 1.05) and (height > 480px) {
    .desk {
      grid-template-columns: minmax(0, 1fr) clamp(200px, 31%, 300px);
    }
    .paper {
      margin: 10px 10px 20px;
    }
    .message {
      padding: 8px 22px 8px 6px;
      font-size: 15px;
    }
    .answers {
      padding: 0 22px 10px 6px;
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
  @container (width < 420px) {
    .frame:not(.started) [part~='stat-hints'],
    [part~='stat-keystrokes'] {
      display: none;
    }
  }
`;
