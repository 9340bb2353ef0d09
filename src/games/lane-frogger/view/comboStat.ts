import { css, html } from 'lit';
import { multiplierFor, windowLeft } from '../../../scoring/index.js';
import { stat, type Content, type Shell } from '../../../shell/index.js';
import { comboRules, comboTime } from '../engine/combos.js';
import type { FroggerState, FroggerTypes } from '../engine/types.js';

const comboStyles = css`
  .combo {
    position: relative;
    padding: 4px 0;
  }
  .combo i {
    position: absolute;
    inset: auto 0 0;
    height: 3px;
    border-radius: 2px;
    background: var(--_special);
    transform-origin: 0;
    forced-color-adjust: none;
  }
`;

export function comboStat({ t, screens }: Shell<FroggerTypes>, state: FroggerState): Content {
  screens.addStyles(comboStyles);
  const combo = state.combo!;
  const rules = comboRules(state);
  const left = windowLeft(rules, combo, comboTime(state));
  return html`<span class="combo">
    ${stat(t, { name: 'combo', value: `×${t.number(multiplierFor(rules, left && combo.combo))}` })}
    <i part="combo-window" .style=${`scale:${left / rules.window} 1`}></i>
  </span>`;
}
