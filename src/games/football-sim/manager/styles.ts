import { css } from 'lit';

export const managerStyles = css`
  .card.manager:has(.story, .alert) {
    --said: 50px;
  }
  .manager .story {
    font-size: 13px;
    line-height: 1.25;
    text-align: left;
  }
  .card.manager {
    --said: 0px;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px;
    width: min(100%, 860px);
    padding: 10px 12px 0;
  }
  .manager .half > * {
    grid-column: 1 / -1;
  }
  .manager .half > h2 {
    grid-column: 1;
    font-size: 17px;
    text-align: left;
  }
  .manager .half > .chooser {
    grid-column: 2;
    width: auto;
  }
  .manager .alert {
    color: var(--_warning);
    font-size: 14px;
    font-weight: 600;
  }
  .desk {
    display: grid;
    gap: 4px 20px;
    width: 100%;
    text-align: left;
  }
  .orders,
  .players {
    display: grid;
    align-content: start;
    gap: 6px;
    min-width: 0;
  }
  .shows-team .orders,
  .shows-tactics .players {
    display: none;
  }
  .turf {
    --line: color-mix(in srgb, var(--_chalk) 30%, transparent);
    position: relative;
    height: clamp(236px, 100cqh - 320px - var(--said), 340px);
    border-radius: 10px;
    outline: 1px solid var(--line);
    outline-offset: -5px;
    background:
      radial-gradient(circle at 50% 4px, transparent 35px, var(--line) 36px, transparent 37.5px),
      linear-gradient(var(--_shine) 0 0) bottom 5px center / 50% 21% no-repeat,
      repeating-linear-gradient(var(--_shade) 0 12.5%, transparent 0 25%),
      var(--_pitch);
  }
  .turf .player {
    position: absolute;
    flex-direction: column;
    gap: 1px;
    width: 20%;
    padding: 0;
    border-color: transparent;
    background: none;
    translate: -50% -50%;
    transition:
      left 0.2s,
      top 0.2s;
  }
  .turf button.player[aria-pressed='true'] {
    z-index: 1;
    border-color: var(--_star);
    background: var(--_ink);
    box-shadow: 0 0 0 1px var(--_star);
  }
  .shirt {
    position: relative;
    width: 28px;
    border: 3px solid var(--shirt);
    border-radius: 50%;
    background: var(--_ink);
    box-shadow: 0 0 0 1px var(--_chalk);
    color: var(--_chalk);
    font-size: 12px;
    line-height: 22px;
    white-space: nowrap;
  }
  .keeper .shirt {
    border-color: var(--_keeper);
  }
  .shirt small,
  .marks {
    position: absolute;
    top: 4px;
  }
  .shirt small {
    right: 25px;
    padding: 0 2px;
    border-radius: 3px;
    background: var(--_ink);
    font-size: 10px;
    line-height: 14px;
  }
  .marks {
    top: -3px;
    left: 22px;
    display: grid;
    gap: 1px;
  }
  .marks i {
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: var(--_chalk);
    color: var(--_ink);
    font: 900 11px / 14px var(--arcade-font, system-ui);
  }
  .marks .misplaced {
    background: var(--_keeper);
  }
  .misplaced::after {
    content: '!';
  }
  .coming::after {
    content: '↑';
  }
  .marks .injured {
    background: var(--_danger);
    color: var(--_background);
  }
  .injured::after {
    content: '+';
  }
  .marks .booked {
    width: 10px;
    border-radius: 2px;
    background: var(--_keeper);
  }
  .manager .name {
    max-width: 100%;
    font-weight: 500;
    overflow: hidden;
    font-size: 11px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .turf .name {
    padding: 0 3px;
    border-radius: 3px;
    background: var(--_ink);
    color: var(--_chalk);
  }
  .stamina {
    --bar: var(--_chalk);
    width: 32px;
    height: 3px;
    border-radius: 2px;
    background: linear-gradient(90deg, var(--bar) calc(var(--fill) * 100%), var(--_ink) 0);
  }
  .stamina.low {
    --bar: var(--_keeper);
  }
  .bench {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 4px;
  }
  .bench button {
    position: relative;
    flex-direction: column;
    gap: 1px;
    padding: 0 3px;
  }
  .bench small {
    color: var(--_muted);
    font-size: 10px;
    white-space: nowrap;
  }
  .formations {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 4px;
  }
  .formations button {
    padding: 0;
    font-size: 13px;
  }
  .tactic {
    display: grid;
    grid-template-columns: 92px minmax(0, 1fr);
    align-items: center;
    gap: 0 8px;
    font-size: 14px;
    font-weight: 600;
  }
  .tactic input {
    height: 32px;
    margin: 0;
    accent-color: var(--_accent);
  }
  .tactic .note {
    grid-column: 1 / -1;
    margin-top: -4px;
    font-size: 12px;
    font-weight: 400;
  }
  .observations {
    align-self: start;
    width: 100%;
    margin: 0;
    padding: 0 0 0 10px;
    border-left: 3px solid var(--_accent);
    list-style: none;
    font-size: 12px;
    line-height: 1.3;
    text-align: left;
  }
  .manager .footer {
    position: sticky;
    bottom: 0;
    z-index: 2;
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    padding: 6px 0 10px;
    background: var(--_surface);
  }
  .footer .note {
    flex: 1;
    margin: 0;
    font-size: 12px;
    line-height: 1.2;
    text-align: left;
  }
  .footer button.primary {
    min-width: 96px;
    font-size: 15px;
  }
  /* Under the players a phone has room for one remark, or for a story. The tactics have all of them. */
  @container (width < 600px) {
    .shows-team li + li,
    .manager:has(.story, .alert) .shows-team .observations {
      display: none;
    }
  }
  @container (width >= 600px) {
    .desk {
      grid-template: auto 1fr / 1fr 1fr;
    }
    .players {
      grid-row: span 2;
    }
    .card.manager .desk > div {
      display: grid;
    }
    .manager .chooser {
      display: none;
    }
    .manager .half > h2 {
      font-size: 20px;
    }
    .observations {
      margin-top: 8px;
      font-size: 14px;
      line-height: 1.5;
    }
    .turf {
      height: clamp(236px, 100cqh - 266px - var(--said), 400px);
    }
  }
`;
