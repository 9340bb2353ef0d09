import { html, nothing, svg, type TemplateResult } from 'lit';
import { button, type Content, type Translate } from '../../../shell/index.js';
import { STAGES, type Telling } from './Telling.js';

const ICONS = { link_previous: 'M15 5l-7 7 7 7', link_next: 'M9 5l7 7-7 7' };

/** What the two kinds of arrow mean. */
function linkKey(t: Translate): TemplateResult {
  const sample = (look: string) =>
    svg`<g class="arrow ${look}"><path d="M0 1h6" /><polygon points="6,0 8,1 6,2" /></g>`;
  const entry = (look: string) =>
    html`<span><svg viewBox="0 0 8 2" aria-hidden="true">${sample(look)}</svg>${t(`link_${look}`)}</span>`;
  return html`<small class="link-key">${entry('strong')}${entry('weak')}</small>`;
}

/** The technique's name, how far the telling has come, and what this stage has to say. `advice` names the keys. */
export function tellingText(t: Translate, telling: Telling, advice = ''): TemplateResult {
  const reached = STAGES.indexOf(telling.stage);
  const needsKey = telling.hasLinks && telling.stage === 'pattern' && !telling.explanation.step.groups;
  return html`<p class="message telling" part="message" tabindex="0">
    <b class="told">
      <span .textContent=${telling.title(t)}></span>
      <span class="pips" aria-hidden="true"
        >${STAGES.map((_, i) => html`<i class=${i <= reached ? 'reached' : ''}></i>`)}</span
      >
    </b>
    <span .textContent=${telling.text(t)}></span>${needsKey ? linkKey(t) : nothing}
    ${advice ? html`<small class="advice" .textContent=${advice}></small>` : nothing}
  </p>`;
}

export function linkButtons(t: Translate, telling: Telling, stepLink: (by: 1 | -1) => void): Content {
  const stepper = (name: keyof typeof ICONS, by: 1 | -1) =>
    button(t(name), () => stepLink(by), { look: 'icon', icon: ICONS[name], part: 'answer-button link-button' });
  return telling.hasLinks ? [stepper('link_previous', -1), stepper('link_next', 1)] : nothing;
}

/** The label of the button that goes to the next stage, if there is one. */
export const moreLabel = (t: Translate, { stage }: Telling): string | undefined =>
  ({ look: t('show_pattern'), pattern: t('show_result'), conclusion: undefined })[stage];
