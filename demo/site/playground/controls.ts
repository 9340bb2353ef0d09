import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Game, GameTag } from '../games.js';
import { declarationOf, type Input } from '../manifest.js';
import { prose, valueOf } from '../widgets.js';

/** `undefined` removes the attribute. */
type Setter = (value: string | undefined) => void;

function field(input: Input, value: string | undefined, set: Setter): TemplateResult {
  const { name, kind } = input;
  const [id, about] = [`input-${name}`, `about-${name}`];
  const read = (event: Event) => set(valueOf(event).trim() ? valueOf(event) : undefined);
  if (kind === 'flag') {
    const toggle = () => set(value === undefined ? '' : undefined);
    return html`<input
      id=${id}
      aria-describedby=${about}
      type="checkbox"
      .checked=${live(value !== undefined)}
      @change=${toggle}
    />`;
  }
  if (kind === 'choice') {
    return html`<select id=${id} aria-describedby=${about} @change=${read}>
      <option value="" .selected=${live(!value)}>${input.default ? `unset (${input.default})` : 'unset'}</option>
      ${input.choices.map((choice) => html`<option .selected=${live(choice === value)} value=${choice}>${choice}</option>`)}
    </select>`;
  }
  if (kind === 'json') {
    return html`<textarea
      id=${id}
      aria-describedby=${about}
      rows="2"
      spellcheck="false"
      placeholder="JSON"
      .value=${value ?? ''}
      @input=${read}
    ></textarea>`;
  }
  return html`<input
    id=${id}
    aria-describedby=${about}
    inputmode=${kind === 'number' ? 'decimal' : 'text'}
    autocapitalize="off"
    spellcheck="false"
    placeholder=${input.default ?? 'unset'}
    .value=${value ?? ''}
    @input=${read}
  />`;
}

export const inputControl = (input: Input, value: string | undefined, problem: string | undefined, set: Setter) =>
  html`<div class="control ${input.kind} ${value === undefined ? '' : 'set'}">
    <label for="input-${input.name}">${input.name}</label>
    ${field(input, value, set)}
    <p class="note" id="about-${input.name}">
      ${prose(input.description)} ${problem ? html`<span class="problem">${problem}</span>` : ''}
    </p>
  </div>`;

/** The `#rrggbb` that a colour field needs. */
const sixDigits = (hex: string) => (hex.length < 7 ? hex.replace(/\w/g, '$&$&') : hex).slice(0, 7);

/** The game's colours as they are now: the page's, or else the manifest's default for the game's theme. */
export function colorsOf(game: Game): { name: string; description: string; color: string }[] {
  const theme = game.getAttribute('theme');
  const isLight = theme === 'auto' ? matchMedia('(prefers-color-scheme: light)').matches : theme === 'light';
  return declarationOf(game.localName as GameTag).cssProperties.flatMap((property) => {
    const [light, dark = light] = property.default?.match(/#\w+/g) ?? [];
    const color = game.style.getPropertyValue(property.name) || (isLight ? light : dark);
    return color ? { ...property, color: sixDigits(color) } : [];
  });
}

export const colorControl = (
  { name, description, color }: ReturnType<typeof colorsOf>[number],
  preview: (color: string) => void,
  set: (color: string) => void,
) =>
  html`<label class="color">
    <input
      type="color"
      name=${name}
      .value=${live(color)}
      @input=${(event: Event) => preview(valueOf(event))}
      @change=${(event: Event) => set(valueOf(event))}
    />
    <span><code>${name}</code><span class="note">${description}</span></span>
  </label>`;
