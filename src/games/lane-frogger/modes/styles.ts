import { css } from 'lit';

export const modeStyles = css`
  .feature {
    padding: 6px 12px;
    border-radius: 10px;
    background: var(--_background);
    font-size: 13px;
  }
  .feature b {
    display: block;
    color: var(--_accent);
    font-size: 15px;
  }
  .next-board {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 4px 8px;
    box-sizing: border-box;
    width: 100%;
    padding: 8px 10px;
    text-align: start;
  }
  .next-board p {
    margin: 0;
    font-size: inherit;
  }
  .to-win {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    justify-content: space-between;
    gap: 0 6px;
    margin: 0;
    padding: 0;
    color: var(--_muted);
    font-size: 12px;
    list-style: none;
  }
  .to-win.pending {
    visibility: hidden;
  }
  .to-win .won {
    color: var(--_warning);
  }
  .card:has(.challenge) [part~='tour-board'] {
    display: none;
  }
  .field .toast.behind {
    top: auto;
    bottom: 10px;
  }
  .goals {
    display: grid;
    gap: 2px;
    padding: 0;
    color: var(--_muted);
    font-size: 14px;
    list-style: none;
    text-align: start;
  }
  .goals li,
  .goals span {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .goals .met,
  .new-best {
    color: var(--_success);
    font-weight: 700;
  }
  .card:has(.map) {
    gap: 6px;
  }
  .map {
    display: grid;
    width: 100%;
    overflow: hidden;
    border-radius: 12px;
  }
  .region {
    position: relative;
    padding: 5px 6px 7px;
    background: color-mix(in srgb, var(--_hue) 24%, var(--_surface));
  }
  .region.town {
    --_hue: var(--_turtle);
  }
  .region.railway {
    --_hue: var(--_reptile);
  }
  .region.harbour {
    --_hue: var(--_paint-blue);
  }
  .region.winter {
    --_hue: var(--_paint-purple);
  }
  .region h3 {
    position: relative;
    margin: 0 4px 5px;
    color: var(--_text);
    text-align: start;
  }
  .skyline {
    position: absolute;
    inset: auto 0 0;
    width: 100%;
    height: 92%;
    fill: var(--_hue);
    opacity: 0.22;
  }
  .stops {
    position: relative;
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
  }
  .stops::before {
    position: absolute;
    inset: 20px 10% auto;
    border-top: 4px dotted var(--_muted);
    content: '';
  }
  .stops .stop {
    position: relative;
    display: grid;
    place-items: center;
    place-content: start center;
    gap: 1px;
    height: auto;
    padding: 0;
    border: 0;
    background: none;
    color: var(--_text);
    opacity: 1;
    white-space: normal;
  }
  .stop b {
    display: grid;
    place-items: center;
    box-sizing: border-box;
    width: 44px;
    height: 44px;
    border: 2px solid var(--_hue);
    border-radius: 50%;
    background: var(--_surface);
    font-size: 17px;
  }
  .stop:disabled b {
    border-color: var(--_border);
    color: var(--_muted);
    scale: 0.8;
  }
  .stop.next b {
    border-color: var(--_accent);
    background: var(--_accent);
    box-shadow: 0 0 0 4px color-mix(in srgb, var(--_accent) 35%, transparent);
    color: var(--_on-accent);
  }
  .stop .stars {
    flex-wrap: nowrap;
    gap: 0;
  }
  .stop:disabled .stars {
    visibility: hidden;
  }
  .stop .star {
    width: 15px;
    height: 15px;
    animation: none;
  }
  .stop small {
    display: none;
    font-size: 11px;
  }
  @container (width > 560px) and (height > 560px) {
    .stop small {
      display: block;
    }
  }
  @container (width < 440px) {
    /* On a crowded start screen, slow motion shares a row as a snail alone. */
    :is([part~='done-screen'], .card:has(.challenge)) [part~='slow-button'] {
      gap: 0;
      font-size: 0;
    }
    [part~='stat-level']:has(~ [part~='stat-par']) {
      display: none;
    }
  }
  @container (width < 320px) {
    [part~='stat-par'],
    [part~='stat-best'] {
      display: none;
    }
  }
`;
