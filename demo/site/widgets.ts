import { html, noChange, nothing, type TemplateResult } from 'lit';
import { directive, Directive, type PropertyPart } from 'lit/directive.js';
import { live } from 'lit/directives/live.js';

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** Text whose `backticks` mark code. */
export const prose = (text: string) => text.split('`').map((part, i) => (i % 2 ? html`<code>${part}</code>` : part));

/** A row of buttons, of which one is pressed. */
export const segments = <Choice extends string>(
  label: string,
  choices: readonly Choice[],
  chosen: string,
  choose: (choice: Choice) => void,
): TemplateResult =>
  html`<div class="segments" role="group" aria-label=${label}>
    ${choices.map((choice) => html`<button aria-pressed=${choice === chosen} @click=${() => choose(choice)}>${choice}</button>`)}
  </div>`;

const ICONS = {
  up: 'M12 19V5M6 11l6-6 6 6',
  down: 'M12 5v14M6 13l6 6 6-6',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  remove: 'M6 6l12 12M18 6 6 18',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  undo: 'M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3',
  redo: 'M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3',
};

/** One that has nothing to do is only marked so: a disabled button would drop the focus. */
export const iconButton = (
  icon: keyof typeof ICONS,
  label: string,
  press: () => void,
  disabled = false,
): TemplateResult =>
  html`<button
    class="icon"
    aria-label=${label}
    title=${label}
    aria-disabled=${disabled}
    @click=${() => disabled || press()}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>
  </button>`;

const labelled = (label: string, control: TemplateResult, problem = '') =>
  html`<label class="field"
    ><span>${label}</span>${control}${problem && html`<small class="problem">${problem}</small>`}</label
  >`;

export const selectField = <Choice extends string>(
  label: string,
  choices: readonly Choice[],
  chosen: string,
  choose: (choice: Choice) => void,
): TemplateResult =>
  labelled(
    label,
    html`<select name=${label} @change=${(event: Event) => choose(valueOf(event) as Choice)}>
      ${choices.map((choice) => html`<option value=${choice} .selected=${live(choice === chosen)}>${choice}</option>`)}
    </select>`,
  );

/** Sets a field's text, but never while it is being typed in: `1.` would turn into `1`. */
const resting = directive(
  class extends Directive {
    render(text: string): string {
      return text;
    }

    override update({ element }: PropertyPart, [text]: [string]): unknown {
      if (!element.matches(':focus')) (element as HTMLInputElement).value = text;
      return noChange;
    }
  },
);

export const textField = (label: string, text: string, set: (text: string) => void, problem = ''): TemplateResult =>
  labelled(
    label,
    html`<input
      name=${label}
      autocapitalize="off"
      spellcheck="false"
      aria-invalid=${problem ? 'true' : nothing}
      .value=${resting(text)}
      @input=${(event: Event) => set(valueOf(event))}
    />`,
    problem,
  );

export interface NumberLimits {
  min?: number;
  max?: number;
  /** At 1, only whole numbers will do. */
  step?: number;
  placeholder?: string;
}

/** An empty field is `undefined`. A number beyond the limits is set all the same, and explained at the field. */
export function numberField(
  label: string,
  value: number | undefined,
  set: (value: number | undefined) => void,
  { min = 0, max = 64, step = 1, placeholder = '' }: NumberLimits = {},
): TemplateResult {
  const isWhole = step === 1;
  const isValid = value === undefined || (value >= min && value <= max && !(isWhole && value % 1));
  return labelled(
    label,
    html`<input
      type="number"
      name=${label}
      min=${min}
      max=${max}
      step=${step}
      placeholder=${placeholder}
      aria-invalid=${isValid ? nothing : 'true'}
      .value=${resting(`${value ?? ''}`)}
      @input=${(event: Event) => set(valueOf(event) ? +valueOf(event) : undefined)}
    />`,
    isValid ? '' : `Use a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}.`,
  );
}

export const checkField = (label: string, on: boolean, set: (on: boolean) => void): TemplateResult =>
  html`<label class="check">
    <input type="checkbox" name=${label} .checked=${live(on)} @change=${() => set(!on)} />${label}
  </label>`;
