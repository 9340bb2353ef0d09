import { css } from 'lit';
import { controls } from '../shell/view/styles/controls.js';
import { panelStyles } from './panelStyles.js';

const layout = css`
  .frame {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
    padding: 14px;
    overflow: auto;
    border: 1px solid var(--_border);
  }
  h2 {
    font-size: 18px;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

export const companionStyles = [panelStyles, layout, controls];
