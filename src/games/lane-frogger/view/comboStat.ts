import { html } from 'lit';
import { multiplierFor, windowLeft } from '../../../scoring/index.js';
import { stat, type Content, type Translate } from '../../../shell/index.js';
import { comboRules, comboTime } from '../engine/combos.js';
import type { FroggerState } from '../engine/types.js';

export function comboStat(t: Translate, state: FroggerState): Content {
  const combo = state.combo!;
  const rules = comboRules(state);
  const left = windowLeft(rules, combo, comboTime(state));
  return html`<span class="combo">
    ${stat(t, { name: 'combo', value: `×${t.number(multiplierFor(rules, left && combo.combo))}` })}
    <i part="combo-window" .style=${`scale:${left / rules.window} 1`}></i>
  </span>`;
}
