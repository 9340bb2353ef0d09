import { css } from 'lit';

export const sheetStyles = css`
  .sheet {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 4px;
    min-height: 0;
    border-top: 1px solid var(--_border);
  }
  h3 {
    margin: 0;
    overflow: hidden;
    font-size: 16px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 10px;
    /* Room for a focus ring. */
    margin: -4px -4px -10px;
    padding: 4px 4px 10px;
    overflow: auto;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }
  .body > * {
    flex: none;
  }
  form,
  .field {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;
  }
  label {
    width: 100%;
  }
  input {
    flex: 1;
    width: 60px;
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid var(--_muted);
    border-radius: 10px;
    background: var(--_surface);
    color: inherit;
    /* iOS zooms in on a field with smaller text. */
    font: inherit;
    font-size: 16px;
  }
  form:has([part~='cancel-button']) {
    justify-content: end;
    row-gap: 8px;
  }
  form:has([part~='cancel-button']) input {
    flex-basis: 100%;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 8px;
  }
  button.danger {
    color: var(--_danger);
  }
  .code {
    font-size: 26px;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-align: center;
    -webkit-user-select: all;
    user-select: all;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  li > :first-child {
    flex: 1;
    justify-content: start;
    min-width: 0;
  }
  .leagues .link {
    flex: none;
    margin-left: 10px;
  }
  .leagues li + li {
    margin-top: 6px;
  }
  .body > .members {
    flex-grow: 1;
  }
  .members li {
    min-height: 44px;
    border-top: 1px solid color-mix(in srgb, var(--_border) 50%, transparent);
  }
`;
